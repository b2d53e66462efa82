package store

import (
	"context"
	"strings"
)

// WonAmong returns those of some puzzles that an owner has won. It reads one
// index entry for each: with EXISTS, a planner may scan the owner's whole record.
func (s *Store) WonAmong(ctx context.Context, owner Owner, puzzles []string) (won []string, err error) {
	where, id := owner.where()
	var values []any
	for _, puzzle := range puzzles {
		values = append(values, puzzle)
	}
	err = s.reader.list(ctx, &won, `
		SELECT column1 FROM (VALUES (?)`+strings.Repeat(`, (?)`, len(puzzles)-1)+`) AS wanted
		WHERE (SELECT finished_at FROM games WHERE `+where+` AND puzzle = wanted.column1 ORDER BY finished_at DESC LIMIT 1) > 0`,
		append(values, id)...)
	return won, err
}
