package store

import (
	"context"
	"slices"
)

const clickRow = `(CAST(? AS TEXT), CAST(? AS BIGINT), CAST(? AS BOOLEAN), CAST(? AS BIGINT), CAST(? AS BIGINT),
	CAST(? AS BIGINT), CAST(? AS BIGINT), CAST(? AS TEXT), CAST(? AS TEXT))`

// writeClicks stores a batch of ordinary inputs with one statement, and reports
// which of them passed their version check.
func (s *Store) writeClicks(ctx context.Context, games []*Game) ([]bool, error) {
	const fields = 9
	rows := paddedSize(len(games))
	args := make([]any, rows*fields)
	ids := make([]string, len(games))
	for i, g := range games {
		// Of two writes to one game only the first is sent. The other conflicts, as it would alone.
		if !slices.Contains(ids, g.ID) {
			ids[i] = g.ID
			copy(args[i*fields:], []any{g.ID, g.Version, g.Assisted, g.FirstLiftAt, g.StartedAt, g.PlayedAt, g.Ms, g.Log, g.RecentGaps})
		}
	}
	query := `
		WITH click (game_id, version, assisted, first_lift_at, started_at, played_at, ms, log, recent_gaps)
			AS (VALUES ` + placeholders(clickRow, rows) + `)
		UPDATE games SET version = click.version + 1, assisted = click.assisted, first_lift_at = click.first_lift_at,
			started_at = click.started_at, played_at = click.played_at, ms = click.ms, log = click.log,
			recent_gaps = click.recent_gaps
		FROM click WHERE games.id = click.game_id AND games.version = click.version RETURNING id`

	var written []string
	var err error
	if s.postgres {
		err = s.writer.list(ctx, &written, query, args...) // one statement commits by itself
	} else {
		written, err = writeAndReturn(ctx, s, func(t *tx) (written []string, err error) {
			err = t.list(&written, query, args...)
			return written, err
		})
	}
	saved := make([]bool, len(games))
	for i, id := range ids {
		saved[i] = slices.Contains(written, id)
	}
	return saved, err
}
