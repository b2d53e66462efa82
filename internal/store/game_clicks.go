package store

import (
	"context"
	"errors"
	"slices"

	"github.com/lib/pq"
)

// A click is a write that changes no indexed column, and so one row alone. Each
// database has its own fastest way to store a batch of them.

// writeClick is SQLite's. A statement costs it little, and one that changes many rows keeps a journal.
func (t *tx) writeClick(g *Game) (failure, err error) {
	err = t.change(ErrConflict, `
		UPDATE games SET version = version + 1, assisted = ?, first_lift_at = ?, started_at = ?, played_at = ?,
			moved_at = ?, ms = ?, ended = ?, log = ?, recent_gaps = ?
		WHERE id = ? AND version = ?`,
		g.Assisted, g.FirstLiftAt, g.StartedAt, g.PlayedAt, g.MovedAt, g.Ms, g.Ended, g.Log, g.RecentGaps, g.ID, g.Version)
	if errors.Is(err, ErrConflict) {
		return err, nil
	}
	return nil, err
}

// commitClicks is PostgreSQL's: one statement, which commits by itself. Each
// click that fails its version check gets ErrConflict.
func (s *Store) commitClicks(ctx context.Context, batch []write) ([]error, error) {
	games := make([]*Game, 0, len(batch))
	for _, w := range batch {
		// Of two writes to one game only the first is sent. The other conflicts, as it would alone.
		if !slices.ContainsFunc(games, func(g *Game) bool { return g.ID == w.click.ID }) {
			games = append(games, w.click)
		}
	}
	var written []string
	err := s.writer.listUntimed(ctx, &written, `
		UPDATE games SET version = click.version + 1, assisted = click.assisted, first_lift_at = click.first_lift_at,
			started_at = click.started_at, played_at = click.played_at, moved_at = click.moved_at, ms = click.ms,
			ended = click.ended, log = click.log, recent_gaps = click.recent_gaps
		FROM (
			SELECT * FROM unnest(?::text[], ?::bigint[], ?::boolean[], ?::bigint[], ?::bigint[], ?::bigint[], ?::bigint[],
				?::bigint[], ?::boolean[], ?::text[], ?::text[]) `+planOnce+`
		) AS click (game_id, version, assisted, first_lift_at, started_at, played_at, moved_at, ms, ended, log, recent_gaps)
		WHERE games.id = click.game_id AND games.version = click.version RETURNING id`,
		column(games, func(g *Game) string { return g.ID }),
		column(games, func(g *Game) int64 { return g.Version }),
		column(games, func(g *Game) bool { return g.Assisted }),
		column(games, func(g *Game) int64 { return g.FirstLiftAt }),
		column(games, func(g *Game) int64 { return g.StartedAt }),
		column(games, func(g *Game) int64 { return g.PlayedAt }),
		column(games, func(g *Game) int64 { return g.MovedAt }),
		column(games, func(g *Game) int64 { return g.Ms }),
		column(games, func(g *Game) bool { return g.Ended }),
		column(games, func(g *Game) string { return g.Log }),
		column(games, func(g *Game) string { return g.RecentGaps }),
		len(games))
	failures := make([]error, len(batch))
	for i, w := range batch {
		if !slices.Contains(games, w.click) || !slices.Contains(written, w.click.ID) {
			failures[i] = ErrConflict
		}
	}
	return failures, err
}

// column is one field of every game, as a PostgreSQL array.
func column[T any](games []*Game, field func(*Game) T) any {
	values := make([]T, len(games))
	for i, g := range games {
		values[i] = field(g)
	}
	return pq.Array(values)
}
