package store

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
)

// An Entry is a player's row on a leaderboard.
type Entry struct {
	Result
	PlayerID int64  `db:"player_id"`
	SortKey  int64  `db:"sort_key"`
	Name     string `db:"name"`
	Rank     int    `db:"-"`
}

// Place returns where the entry stands in its leaderboard's order.
func (e Entry) Place() Place { return Place{e.SortKey, e.WinReceivedAt, e.PlayerID} }

// leaving is the players, nearly always none, who are banned or deleted but whose entries are still being withdrawn.
// Rows, ranks and counts all leave them out.
const leaving = `(SELECT player_id AS id FROM reranks WHERE (SELECT banned FROM players WHERE players.id = player_id)
UNION SELECT id FROM players WHERE deleted)`

// leavingAhead counts their entries on a leaderboard, ahead of a place.
const leavingAhead = `(SELECT COUNT(*) FROM ` + leaving + ` AS leaver WHERE (
SELECT (sort_key, won_at, player_id) < (?, ?, ?) FROM entries WHERE player_id = leaver.id AND leaderboard = ?))`

// selectEntries joins after the entries are chosen, so that no plan can join first.
// The || keeps PostgreSQL from trusting old statistics of a few entries, and merging
// with every game.
func selectEntries(choice string) string {
	return `SELECT ` + resultColumns + `, chosen.player_id, chosen.sort_key, players.name
		FROM (SELECT * FROM entries WHERE leaderboard = ? AND player_id NOT IN ` + leaving + ` AND ` + choice + `) AS chosen
		JOIN players ON players.id = chosen.player_id 
		JOIN games ON games.replay_id = chosen.replay_id || ''
		ORDER BY chosen.sort_key, chosen.won_at, chosen.player_id`
}

// Entry returns a player's row on a leaderboard, with their exact rank.
func (s *Store) Entry(ctx context.Context, leaderboard string, playerID int64) (e Entry, err error) {
	if err := s.reader.get(ctx, &e, selectEntries(`player_id = ?`), leaderboard, playerID); err != nil {
		return e, err
	}
	e.Rank, err = s.rank(ctx, leaderboard, e.Place())
	return e, err
}

// PageSize is the number of rows on a page of a leaderboard or a history.
const PageSize = 25

// onePage is a literal, because PostgreSQL plans a LIMIT parameter as a tenth of the table.
var onePage = ` LIMIT ` + strconv.Itoa(PageSize)

// Entries returns the page of a leaderboard that follows a place or, going
// backwards, the page that precedes it.
func (s *Store) Entries(ctx context.Context, leaderboard string, from Place, backwards bool) ([]Entry, error) {
	choice := `(sort_key, won_at, player_id) > (?, ?, ?) ORDER BY sort_key, won_at, player_id`
	if backwards {
		choice = `(sort_key, won_at, player_id) < (?, ?, ?) ORDER BY sort_key DESC, won_at DESC, player_id DESC`
	}
	var entries []Entry
	err := s.reader.list(ctx, &entries, selectEntries(choice+onePage), leaderboard, from.SortKey, from.WinReceivedAt, from.PlayerID)
	if err != nil || len(entries) == 0 {
		return nil, err
	}
	first, err := s.rank(ctx, leaderboard, entries[0].Place())
	for i := range entries {
		entries[i].Rank = first + i
	}
	return entries, err
}

const sumOfBuckets = `(SELECT COALESCE(SUM(players), 0) FROM entry_counts
	WHERE leaderboard = ? AND shift = ? AND prefix >= ? AND prefix < ?)`

var rankQuery = `SELECT 1 + ` + strings.Join(slices.Repeat([]string{sumOfBuckets}, len(shifts)), " + ") + ` +
	(SELECT COUNT(*) FROM entries WHERE leaderboard = ? AND sort_key >= ? AND sort_key <= ?
		AND (sort_key, won_at, player_id) < (?, ?, ?)) - ` + leavingAhead

// rank counts the entries ahead of a place: at each size, the buckets before
// its own within the enclosing one, and then the entries in its smallest.
func (s *Store) rank(ctx context.Context, leaderboard string, p Place) (rank int, err error) {
	var args []any
	var floor int64
	for _, shift := range shifts {
		args = append(args, leaderboard, shift, floor>>shift, p.SortKey>>shift)
		floor = p.SortKey >> shift << shift
	}
	args = append(args, leaderboard, floor, p.SortKey, p.SortKey, p.WinReceivedAt, p.PlayerID)
	args = append(args, p.SortKey, p.WinReceivedAt, p.PlayerID, leaderboard)
	err = s.reader.get(ctx, &rank, rankQuery, args...)
	return rank, err
}

// Players returns the number of entries on a leaderboard.
func (s *Store) Players(ctx context.Context, leaderboard string) (players int, err error) {
	err = s.reader.get(ctx, &players, `SELECT COALESCE(SUM(players), 0) - `+leavingAhead+` FROM entry_counts WHERE leaderboard = ? AND shift = ?`,
		int64(math.MaxInt64), 0, 0, leaderboard, leaderboard, shifts[0])
	return players, err
}
