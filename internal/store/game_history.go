package store

import (
	"context"
	"errors"
)

// A Moment is a spot in a player's history, which runs from newest to oldest.
type Moment struct {
	WinMadeAt int64  `db:"finished_at"`
	ReplayID  string `db:"replay_id"`
}

func (r Result) moment() Moment { return Moment{r.WinMadeAt, r.ReplayID} }

// historyBefore is the end of a query for an owner's wins, which takes a moment's args.
func historyBefore(owner string) string {
	return ` FROM games WHERE ` + owner + ` AND finished_at > 0 AND (finished_at, replay_id) < (?, ?)
		ORDER BY finished_at DESC, games.replay_id DESC`
}

func (m Moment) args(ownerID int64) []any {
	return []any{ownerID, m.WinMadeAt, m.ReplayID}
}

// History returns up to limit of an owner's finished games from before a moment.
func (s *Store) History(ctx context.Context, owner Owner, before Moment, limit int) (games []Game, err error) {
	where, id := owner.where()
	err = s.reader.list(ctx, &games, `SELECT `+gameColumns+historyBefore(where)+firstRows(limit), before.args(id)...)
	return games, err
}

// rankedWins chooses a player's ranked wins of a puzzle, in the words of the indexes that hold them.
const rankedWins = `player_id = ? AND puzzle = ? AND finished_at > 0 AND unranked = ''`

// RankedResults returns up to limit of a player's latest ranked games of a puzzle, newest first.
func (s *Store) RankedResults(ctx context.Context, playerID int64, puzzle string, limit int) (results []Result, err error) {
	err = s.reader.list(ctx, &results, `
		SELECT `+resultColumns+` FROM games WHERE `+rankedWins+`
		ORDER BY finished_at DESC`+firstRows(limit), playerID, puzzle)
	return results, err
}

// Totals sums up a player's ranked games of one puzzle.
type Totals struct {
	Games       int   `db:"games"`
	FewestMoves int   `db:"fewest_moves"`
	FastestMs   int64 `db:"fastest_ms"`
}

// Totals returns a player's totals for a puzzle.
func (s *Store) Totals(ctx context.Context, playerID int64, puzzle string) (totals Totals, err error) {
	err = s.reader.get(ctx, &totals, `
		SELECT games, fewest_moves, fastest_ms FROM totals WHERE player_id = ? AND puzzle = ?`, playerID, puzzle)
	if errors.Is(err, ErrNotFound) {
		return Totals{}, nil
	}
	return totals, err
}
