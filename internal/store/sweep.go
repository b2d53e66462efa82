package store

import (
	"context"
	"errors"
	"time"
)

const abandonedAfter = 90 * 24 * time.Hour

// Sweep deletes unused classes, and finishes work that a crash cut short. It then deletes expired sessions
// with their guest games, abandoned games and spent throttles, and returns how
// many. It works in short steps, and a part that fails does not stop the others.
func (s *Store) Sweep(ctx context.Context, now time.Time) (swept int64, err error) {
	err = s.expireClasses(ctx, now)
	for _, finish := range []func(context.Context) error{s.finishRankings, s.finishAdoptions, s.finishDeletions} {
		err = errors.Join(err, finish(ctx))
	}
	for _, sweepSome := range []func(*tx, time.Time) (sweepStep, error){(*tx).sweepSessions, (*tx).sweepGames, (*tx).sweepThrottles, (*tx).sweepReceipts} {
		for step := (sweepStep{more: true}); step.more; swept += step.swept {
			var failure error
			step, failure = writeAndReturn(ctx, s, func(t *tx) (sweepStep, error) { return sweepSome(t, now) })
			err = errors.Join(err, failure)
		}
	}
	return swept, err
}

type sweepStep struct {
	swept int64
	more  bool
}

// expiredSessions leaves out one whose games are still on their way to an account.
const expiredSessions = `expires_at <= ? AND id NOT IN (SELECT session_id FROM adoptions)`

// sweepSessions deletes games first, since a session would take any number of them along in one statement.
func (t *tx) sweepSessions(now time.Time) (sweepStep, error) {
	// With the lock none is renewed meanwhile, and instances share the work.
	query := `SELECT id FROM sessions WHERE ` + expiredSessions + ` ORDER BY expires_at` + oneStep + t.locking(`UPDATE SKIP LOCKED`)
	var ids []int64
	if err := t.list(&ids, query, now.UnixMilli()); err != nil || len(ids) == 0 {
		return sweepStep{}, err
	}
	expired, args := anyOf(ids)
	if games, err := t.deleteSomeGames(`session_id`+expired, `session_id`, args...); err != nil || games > 0 {
		return sweepStep{more: true}, err
	}
	swept, err := t.count(`DELETE FROM sessions WHERE id`+expired, args...)
	return sweepStep{swept, true}, err
}

// sweepGames leaves tries at a task, which count in its roster for as long as the class lasts.
func (t *tx) sweepGames(now time.Time) (sweepStep, error) {
	abandoned := now.Add(-abandonedAfter).UnixMilli()
	swept, err := t.deleteSomeGames(`finished_at = 0 AND created_at < ? AND played_at < ? AND task_id IS NULL`, `created_at`, abandoned, abandoned)
	return sweepStep{swept, swept > 0}, err
}

func (t *tx) sweepThrottles(now time.Time) (sweepStep, error) {
	// The outer condition spares a row that came back to life while the batch was chosen.
	swept, err := t.count(`
		DELETE FROM throttles WHERE (ends_at <= ?) IS TRUE AND key_hash IN (
			SELECT key_hash FROM throttles WHERE ends_at <= ? ORDER BY ends_at`+oneStep+`)`, now.UnixMilli(), now.UnixMilli())
	return sweepStep{swept, swept == stepRows}, err
}
