package store

import (
	"context"
	"errors"
	"math"
	"strconv"
)

// stepEntries is how many entries one step changes. Each is counted in several buckets.
const stepEntries = 50

// rerank begins to bring a player's entries into line with their ban: a banned
// player has none, and any other has their best wins. It saves the counts, so
// it comes last in its transaction. finishRanking does what a long record leaves over.
func (t *tx) rerank(playerID int64) error {
	err := t.exec(`
		INSERT INTO reranks (player_id, finished_at, replay_id) VALUES (?, ?, '')
		ON CONFLICT (player_id) DO UPDATE SET finished_at = excluded.finished_at, replay_id = ''`, playerID, int64(math.MaxInt64))
	if err == nil {
		_, err = t.rerankSome(playerID)
	}
	return err
}

// finishRanking completes a player's rerank and removals. The sweep does so after a crash.
func (s *Store) finishRanking(ctx context.Context, playerID int64) error {
	err := s.inSteps(ctx, func(t *tx) (bool, error) { return t.removeSomeCopies(playerID) })
	if err == nil {
		err = s.inSteps(ctx, func(t *tx) (bool, error) { return t.rerankSome(playerID) })
	}
	if errors.Is(err, ErrNotFound) {
		return nil // the account is being deleted, which withdraws its entries
	}
	return err
}

func (s *Store) finishRankings(ctx context.Context) error {
	var players []int64
	err := s.reader.list(ctx, &players, `SELECT player_id FROM reranks UNION SELECT player_id FROM removals`)
	for _, id := range players {
		err = errors.Join(err, s.finishRanking(ctx, id))
	}
	return err
}

func (t *tx) rerankSome(playerID int64) (more bool, err error) {
	player, err := t.lockPlayer(playerID)
	if err != nil {
		return false, err
	}
	var pending []Moment
	if err := t.list(&pending, `SELECT finished_at, replay_id FROM reranks WHERE player_id = ?`, playerID); err != nil || len(pending) == 0 {
		return false, err
	}
	if player.Banned {
		var withdrawn int
		withdrawn, err = t.withdrawSome(playerID)
		more = withdrawn == stepEntries
	} else {
		more, err = t.enterSome(playerID, pending[0])
	}
	if err != nil || more {
		return more, err
	}
	return false, t.exec(`DELETE FROM reranks WHERE player_id = ?`, playerID)
}

// withdrawSome takes a locked player off some leaderboards, and returns how many. It saves the counts.
func (t *tx) withdrawSome(playerID int64) (withdrawn int, err error) {
	var gone []struct {
		Leaderboard string `db:"leaderboard"`
		SortKey     int64  `db:"sort_key"`
	}
	err = t.list(&gone, `
		DELETE FROM entries WHERE player_id = ? AND leaderboard IN (
			SELECT leaderboard FROM entries WHERE player_id = ? ORDER BY leaderboard LIMIT `+strconv.Itoa(stepEntries)+`)
		RETURNING leaderboard, sort_key`, playerID, playerID)
	if err != nil {
		return 0, err
	}
	counts := tally{}
	for _, entry := range gone {
		counts.add(entry.Leaderboard, entry.SortKey, -1)
	}
	return len(gone), t.saveCounts(counts)
}

// enterSome enters the wins that come next in a player's history, and notes how far it got.
func (t *tx) enterSome(playerID int64, before Moment) (more bool, err error) {
	var wins []Result
	if err := t.list(&wins, `SELECT `+resultColumns+historyBefore(`player_id = ?`)+oneStep, before.args(playerID)...); err != nil {
		return false, err
	}
	best, taken := bests{}, 0
	for ; taken < len(wins) && len(best) < stepEntries; taken++ {
		best.add(wins[taken])
	}
	if more = taken < len(wins) || taken == stepRows; more {
		last := wins[taken-1]
		err := t.exec(`UPDATE reranks SET finished_at = ?, replay_id = ? WHERE player_id = ?`, last.WinMadeAt, last.ReplayID, playerID)
		if err != nil {
			return false, err
		}
	}
	return more, t.enter(playerID, best)
}

// withdrawEntry takes a locked player off one leaderboard. It saves the counts.
func (t *tx) withdrawEntry(playerID int64, leaderboard string) error {
	var sortKeys []int64
	err := t.list(&sortKeys, `DELETE FROM entries WHERE player_id = ? AND leaderboard = ? RETURNING sort_key`, playerID, leaderboard)
	if err != nil || len(sortKeys) == 0 {
		return err
	}
	counts := tally{}
	counts.add(leaderboard, sortKeys[0], -1)
	return t.saveCounts(counts)
}

// IsReranking reports whether a ban or an unban of a player is only partly done.
func (s *Store) IsReranking(ctx context.Context, playerID int64) (is bool, err error) {
	err = s.reader.get(ctx, &is, `SELECT EXISTS (SELECT 1 FROM reranks WHERE player_id = ?)`, playerID)
	return is, err
}
