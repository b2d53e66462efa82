package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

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
		if err := t.saveBuckets(chunk, counts); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) saveBuckets(buckets []bucket, counts tally) error {
	var args []any
	for _, b := range buckets {
		args = append(args, b.leaderboard, b.shift, b.prefix, counts[b])
	}
	var saved []struct {
		Leaderboard string `db:"leaderboard"`
		Shift       int    `db:"shift"`
		Prefix      int64  `db:"prefix"`
		Players     int    `db:"players"`
	}
	err := t.list(&saved, `
		INSERT INTO entry_counts (leaderboard, shift, prefix, players) VALUES `+placeholders("(?, ?, ?, ?)", len(buckets))+`
		ON CONFLICT (leaderboard, shift, prefix) DO UPDATE SET players = entry_counts.players + excluded.players
		RETURNING leaderboard, shift, prefix, players`, args...)
	// An empty bucket would still tell of a deleted player's score.
	var empty []string
	var keys []any
	for _, b := range saved {
		if b.Players == 0 {
			empty, keys = append(empty, `leaderboard = ? AND shift = ? AND prefix = ?`), append(keys, b.Leaderboard, b.Shift, b.Prefix)
		}
	}
	if err != nil || len(empty) == 0 {
		return err
	}
	return t.exec(`DELETE FROM entry_counts WHERE `+strings.Join(empty, " OR "), keys...)
}
