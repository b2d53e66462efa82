package store

import (
	"context"
	"slices"
)

const (
	clickFields = 11
	clickRow    = `(CAST(? AS TEXT), CAST(? AS BIGINT), CAST(? AS BOOLEAN), CAST(? AS BIGINT), CAST(? AS BIGINT),
		CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS BOOLEAN), CAST(? AS TEXT), CAST(? AS TEXT))`
)

// commitClicks needs no transaction, since one statement commits by itself.
func (s *Store) commitClicks(ctx context.Context, batch []write) ([]error, error) {
	return writeClicks(batch, func(rows any, query string, args ...any) error {
		return s.writer.listUntimed(ctx, rows, query, args...)
	})
}

// writeClicks stores a batch's clicks with one statement. Each that fails its
// version check gets ErrConflict.
func writeClicks(batch []write, list func(rows any, query string, args ...any) error) ([]error, error) {
	failures := make([]error, len(batch))
	ids := make([]string, len(batch))
	args := make([]any, 0, paddedSize(len(batch))*clickFields)
	for i, w := range batch {
		g := w.click
		if g == nil {
			continue
		}
		failures[i] = ErrConflict
		// Of two writes to one game only the first is sent. The other conflicts, as it would alone.
		if !slices.Contains(ids, g.ID) {
			ids[i] = g.ID
			args = append(args, g.ID, g.Version, g.Assisted, g.FirstLiftAt, g.StartedAt, g.PlayedAt, g.Ms, g.MovedAt, g.Ended, g.Log, g.RecentGaps)
		}
	}
	if len(args) == 0 {
		return failures, nil
	}
	rows := paddedSize(len(args) / clickFields)
	var written []string
	err := list(&written, `
		WITH click (game_id, version, assisted, first_lift_at, started_at, played_at, ms, moved_at, ended, log, recent_gaps)
			AS (VALUES `+placeholders(clickRow, rows)+`)
		UPDATE games SET version = click.version + 1, assisted = click.assisted, first_lift_at = click.first_lift_at,
			started_at = click.started_at, played_at = click.played_at, ms = click.ms, moved_at = click.moved_at,
			ended = click.ended, log = click.log, recent_gaps = click.recent_gaps
		FROM click WHERE games.id = click.game_id AND games.version = click.version RETURNING id`,
		args[:rows*clickFields]...)
	for i, id := range ids {
		if slices.Contains(written, id) {
			failures[i] = nil
		}
	}
	return failures, err
}
