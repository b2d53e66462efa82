package store

import (
	"context"
	"errors"
	"time"
)

const (
	day = 24 * time.Hour

	// SignInLife is how long a session stays signed in after its last visit, and how long a guest with no win is kept.
	SignInLife = 90 * day
	// GuestLife is how long a guest who has a win is kept. No browser keeps a cookie for longer.
	GuestLife      = 400 * day
	abandonedAfter = 90 * day

	// Nobody could visit a database that lay unused, as a backup does. After such a gap they get time to come back.
	longestGap   = 30 * day
	holdAfterGap = 90 * day
)

// Swept counts the people's data that a sweep deleted, since it had expired.
type Swept struct {
	Classes, Sessions, Games int64
	HeldUntil                int64 // not 0 if this sweep found a gap, and so put off all expiry
}

// Sweep finishes work that a crash cut short, and deletes what has expired. It
// works in short steps, and a part that fails does not stop the others.
func (s *Store) Sweep(ctx context.Context, now time.Time) (swept Swept, err error) {
	heldUntil, err := s.noteSweep(ctx, now)
	if heldUntil == now.Add(holdAfterGap).UnixMilli() {
		swept.HeldUntil = heldUntil
	}
	if err == nil && heldUntil <= now.UnixMilli() {
		err = errors.Join(s.expireClasses(ctx, now, &swept), s.expireSessions(ctx, now, &swept), s.expireGames(ctx, now, &swept))
	}
	for _, finish := range []func(context.Context) error{s.finishClassDeletions, s.finishRankings, s.finishAdoptions, s.finishDeletions} {
		err = errors.Join(err, finish(ctx))
	}
	for _, sweepSome := range []func(*tx, time.Time) (bool, error){(*tx).sweepThrottles, (*tx).sweepReceipts, (*tx).sweepInvitations, (*tx).sweepRooms} {
		err = errors.Join(err, s.inSteps(ctx, func(t *tx) (bool, error) { return sweepSome(t, now) }))
	}
	return swept, err
}

// noteSweep also takes a clock that was set far back for a gap.
func (s *Store) noteSweep(ctx context.Context, now time.Time) (heldUntil int64, err error) {
	return writeAndReturn(ctx, s, func(t *tx) (heldUntil int64, err error) {
		err = t.get(&heldUntil, `
			UPDATE site SET held_until = CASE WHEN swept_at <> 0 AND ABS(swept_at - ?) > ? THEN ? ELSE held_until END, swept_at = ?
			RETURNING held_until`, now.UnixMilli(), longestGap.Milliseconds(), now.Add(holdAfterGap).UnixMilli(), now.UnixMilli())
		return heldUntil, err
	})
}

// isExpired takes the time now, and that before which a session goes even if it has a win.
// It leaves out one whose games are still on their way to an account.
const isExpired = `expires_at <= ? AND id NOT IN (SELECT session_id FROM adoptions) AND (expires_at <= ?
	OR (SELECT finished_at FROM games WHERE session_id = sessions.id AND finished_at > 0 ORDER BY finished_at LIMIT 1) IS NULL)`

// expireSessions pages through the lapsed ones, of which any number may be kept for their wins.
func (s *Store) expireSessions(ctx context.Context, now time.Time, swept *Swept) error {
	type lapsed struct {
		ID        int64
		ExpiresAt int64 `db:"expires_at"`
		Expired   bool
	}
	limits := []any{now.UnixMilli(), now.Add(SignInLife - GuestLife).UnixMilli()}
	for last := (lapsed{ExpiresAt: -1}); ; {
		var page []lapsed
		err := s.reader.list(ctx, &page, `
			SELECT id, expires_at, (`+isExpired+`) AS expired FROM sessions
			WHERE expires_at <= ? AND expires_at >= ? AND (expires_at, id) > (?, ?) ORDER BY expires_at, id`+oneStep,
			append(limits, now.UnixMilli(), last.ExpiresAt, last.ExpiresAt, last.ID)...)
		if err != nil || len(page) == 0 {
			return err
		}
		var ids []int64
		for _, last = range page {
			if last.Expired {
				ids = append(ids, last.ID)
			}
		}
		for more := len(ids) > 0; more; {
			step, err := writeAndReturn(ctx, s, func(t *tx) (Swept, error) { return t.deleteSomeOfSessions(ids, limits) })
			if err != nil {
				return err
			}
			swept.Sessions, swept.Games, more = swept.Sessions+step.Sessions, swept.Games+step.Games, step.Games > 0
		}
	}
}

// deleteSomeOfSessions deletes games first, since a session would take any number of them along in one statement.
func (t *tx) deleteSomeOfSessions(candidates []int64, limits []any) (step Swept, err error) {
	// With the lock none is renewed meanwhile, and instances share the work.
	chosen, args := anyOf(candidates)
	var ids []int64
	err = t.list(&ids, `SELECT id FROM sessions WHERE id`+chosen+` AND (`+isExpired+`) IS TRUE`+t.locking(`UPDATE SKIP LOCKED`), append(args, limits...)...)
	if err != nil || len(ids) == 0 {
		return step, err
	}
	chosen, args = anyOf(ids)
	if step.Games, err = t.deleteSomeGames(`session_id`+chosen, `session_id`, args...); err != nil || step.Games > 0 {
		return step, err
	}
	step.Sessions, err = t.count(`DELETE FROM sessions WHERE id`+chosen, args...)
	return step, err
}

// expireGames leaves tries at a task, which count in its roster for as long as the class lasts.
func (s *Store) expireGames(ctx context.Context, now time.Time, swept *Swept) error {
	abandoned := now.Add(-abandonedAfter).UnixMilli()
	for {
		games, err := writeAndReturn(ctx, s, func(t *tx) (int64, error) {
			return t.deleteSomeGames(`finished_at = 0 AND created_at < ? AND played_at < ? AND task_id IS NULL`, `created_at`, abandoned, abandoned)
		})
		if swept.Games += games; games == 0 {
			return err
		}
	}
}

func (t *tx) sweepThrottles(now time.Time) (more bool, err error) {
	// The outer condition spares a row that came back to life while the batch was chosen.
	swept, err := t.count(`
		DELETE FROM throttles WHERE (ends_at <= ?) IS TRUE AND key_hash IN (
			SELECT key_hash FROM throttles WHERE ends_at <= ? ORDER BY ends_at`+oneStep+`)`, now.UnixMilli(), now.UnixMilli())
	return swept == stepRows, err
}
