package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/hanoi/hanoi/game"
)

// WeekOf names a level's leaderboard for the ISO week that holds a moment. The
// all-time leaderboard, and a daily's, have the puzzle's own name.
func WeekOf(level string, at time.Time) string {
	year, week := at.UTC().ISOWeek()
	return fmt.Sprintf("%s/%d-W%02d", level, year, week)
}

func leaderboardsOf(r Result) []string {
	if r.Ranking == FirstFinish {
		return []string{r.Puzzle}
	}
	return []string{r.Puzzle, WeekOf(r.Puzzle, time.UnixMilli(r.WinReceivedAt))}
}

// A Place is a spot in a leaderboard's order, compared field by field.
type Place struct {
	SortKey       int64 `db:"sort_key"`
	WinReceivedAt int64 `db:"won_at"`
	PlayerID      int64 `db:"player_id"`
}

const msBits = 40

// sortKey packs score, then milliseconds, into one number that is lower for a better game.
func sortKey(r Result) int64 { return int64(game.MaxScore-r.Score)<<msBits | r.Ms }

// shifts are the sizes of the buckets that entries are counted in: 128 scores,
// one score, 70 minutes, 16 seconds, 64 ms and 2 ms. A rank adds up at most a
// few hundred buckets of each size, however the scores cluster. Changing them
// needs a migration that recounts.
var shifts = [...]int{msBits + 7, msBits, 22, 14, 6, 1}

type bucket struct {
	leaderboard string
	shift       int
	prefix      int64
}

// A tally gathers a transaction's changes to the counts.
type tally map[bucket]int

func (counts tally) add(leaderboard string, sortKey int64, players int) {
	for _, shift := range shifts {
		counts[bucket{leaderboard, shift, sortKey >> shift}] += players
	}
}

// saveCounts writes a tally. Every transaction does so last and in one order, so none deadlock.
func (t *tx) saveCounts(counts tally) error {
	maps.DeleteFunc(counts, func(_ bucket, players int) bool { return players == 0 })
	buckets := slices.SortedFunc(maps.Keys(counts), func(a, b bucket) int {
		return cmp.Or(cmp.Compare(a.leaderboard, b.leaderboard), cmp.Compare(a.shift, b.shift), cmp.Compare(a.prefix, b.prefix))
	})
	for chunk := range slices.Chunk(buckets, 4*len(shifts)) {
		var args []any
		for _, b := range chunk {
			args = append(args, b.leaderboard, b.shift, b.prefix, counts[b])
		}
		var saved []struct {
			Leaderboard string `db:"leaderboard"`
			Shift       int    `db:"shift"`
			Prefix      int64  `db:"prefix"`
			Players     int    `db:"players"`
		}
		err := t.list(&saved, `
			INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES `+placeholders("(?, ?, ?, ?)", len(chunk))+`
			ON CONFLICT (leaderboard, shift, prefix) DO UPDATE SET players = entry_counts.players + excluded.players
			RETURNING leaderboard, shift, prefix, players`, args...)
		// An empty bucket would still tell of a deleted player's score.
		for _, b := range saved {
			if err == nil && b.Players == 0 {
				err = t.exec(`DELETE FROM entry_counts WHERE leaderboard = ? AND shift = ? AND prefix = ?`, b.Leaderboard, b.Shift, b.Prefix)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// applyHistoryRules applies the rules that depend on an owner's other games, as a win joins them.
func (t *tx) applyHistoryRules(g *Game) error {
	if g.Unranked != "" {
		return nil
	}
	where, id := g.where()
	query := `SELECT EXISTS (SELECT 1 FROM games WHERE ` + where + ` AND puzzle = ? AND finished_at > 0`
	args, reason := []any{id, g.Puzzle}, NotFirst
	if g.Ranking != FirstFinish {
		// A removed score stays removed under any id.
		query += ` AND unranked = 'removed' AND ms = ? AND log = ?`
		args, reason = append(args, g.Ms, g.Log), Removed
	}
	var applies bool
	err := t.get(&applies, query+`)`, args...)
	if applies {
		g.Unranked = reason
	}
	return err
}

// enterLeaderboards puts a win on each of its leaderboards where it beats its player's entry.
func (t *tx) enterLeaderboards(g *Game) error {
	if g.Unranked != "" {
		return nil
	}
	counts := tally{}
	for _, leaderboard := range leaderboardsOf(g.Result) {
		if err := t.enterIfBetter(counts, leaderboard, g.PlayerID, g.Result); err != nil {
			return err
		}
	}
	return t.saveCounts(counts)
}

func (t *tx) enterIfBetter(counts tally, leaderboard string, playerID int64, r Result) error {
	var held Place
	err := t.get(&held, `SELECT sort_key, won_at FROM entries WHERE player_id = ? AND leaderboard = ?`, playerID, leaderboard)
	switch {
	case errors.Is(err, ErrNotFound):
	case err != nil:
		return err
	case cmp.Or(cmp.Compare(held.SortKey, sortKey(r)), cmp.Compare(held.WinReceivedAt, r.WinReceivedAt)) <= 0:
		return nil
	default:
		counts.add(leaderboard, held.SortKey, -1)
	}
	counts.add(leaderboard, sortKey(r), +1)
	return t.exec(`
		INSERT INTO entries (player_id, leaderboard, sort_key, won_at, replay_id) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (player_id, leaderboard) DO UPDATE
		SET sort_key = excluded.sort_key, won_at = excluded.won_at, replay_id = excluded.replay_id`,
		playerID, leaderboard, sortKey(r), r.WinReceivedAt, r.ReplayID)
}

// withdraw locks a player and takes them off every leaderboard.
func (t *tx) withdraw(counts tally, playerID int64) (Player, error) {
	player, err := t.lockPlayer(playerID)
	if err != nil {
		return player, err
	}
	var gone []struct {
		Leaderboard string `db:"leaderboard"`
		SortKey     int64  `db:"sort_key"`
	}
	err = t.list(&gone, `DELETE FROM entries WHERE player_id = ? RETURNING leaderboard, sort_key`, playerID)
	for _, entry := range gone {
		counts.add(entry.Leaderboard, entry.SortKey, -1)
	}
	return player, err
}

// rerank rebuilds a player's entries from their games. A banned player gets none.
func (t *tx) rerank(playerID int64) error {
	counts := tally{}
	player, err := t.withdraw(counts, playerID)
	if err != nil {
		return err
	}
	var wins []Result
	if !player.Banned {
		err = t.list(&wins, `SELECT `+resultColumns+` FROM games WHERE player_id = ? AND finished_at > 0 AND unranked = ''
			ORDER BY score DESC, ms, won_at`, playerID)
		if err != nil {
			return err
		}
	}
	entered := map[string]bool{}
	for _, win := range wins {
		for _, leaderboard := range leaderboardsOf(win) {
			if entered[leaderboard] {
				continue
			}
			entered[leaderboard] = true
			if err := t.enterIfBetter(counts, leaderboard, playerID, win); err != nil {
				return err
			}
		}
	}
	return t.saveCounts(counts)
}

// RemoveScore unranks a player's game for good, with any copies of it. Their
// next best takes its place.
func (s *Store) RemoveScore(ctx context.Context, g Game) error {
	return s.write(ctx, func(t *tx) error {
		if _, err := t.lockPlayer(g.PlayerID); err != nil {
			return err
		}
		err := t.change(ErrNotFound, `
			UPDATE games SET unranked = 'removed' WHERE player_id = ? AND puzzle = ? AND finished_at > 0 AND ms = ? AND log = ?`,
			g.PlayerID, g.Puzzle, g.Ms, g.Log)
		if err != nil {
			return err
		}
		return t.rerank(g.PlayerID)
	})
}
