package store

import (
	"context"
	"strconv"
)

// stepRows bounds one step of work whose whole size has no bound.
const stepRows = 200

var oneStep = firstRows(stepRows)

// firstRows is the LIMIT for rows that an index has in order. PostgreSQL plans for an average
// owner, whose few games it would all fetch and sort, and so would for one with thousands.
// A number that it cannot see makes it plan for a tenth of them, by the index.
func firstRows(n int) string { return ` LIMIT (SELECT ` + strconv.Itoa(n) + `)` }

// inSteps runs a step until there is no more to do. Each is a short transaction
// of its own, so that clicks get through between them and none times out.
func (s *Store) inSteps(ctx context.Context, step func(*tx) (more bool, err error)) error {
	for {
		if more, err := writeAndReturn(ctx, s, step); err != nil || !more {
			return err
		}
	}
}

// anyOf returns the end of a condition that matches some keys, and its arguments.
func anyOf[Key any](keys []Key) (string, []any) {
	args := make([]any, paddedSize(max(len(keys), 1)))
	for i, key := range keys {
		args[i] = key
	}
	return ` IN (` + placeholders("?", len(args)) + `)`, args
}

// stepInputs bounds a step by the length of its games too: the longest has hundreds of rows of times.
const stepInputs = 100_000

// deleteSomeGames deletes a step's worth of the games that meet a condition, and returns how many.
// The order must be an index's, so that no plan reads the whole table in hope of an early match.
func (t *tx) deleteSomeGames(where, order string, args ...any) (deleted int64, err error) {
	var games []struct {
		ID     string `db:"id"`
		Inputs int    `db:"inputs"`
	}
	err = t.list(&games, `SELECT id, OCTET_LENGTH(log) AS inputs FROM games WHERE `+where+` ORDER BY `+order+oneStep, args...)
	if err != nil || len(games) == 0 {
		return 0, err
	}
	var ids []string
	for inputs := 0; len(ids) < len(games) && inputs < stepInputs; {
		g := games[len(ids)]
		ids, inputs = append(ids, g.ID), inputs+g.Inputs
	}
	// The condition spares a game that changed while these were chosen. IS TRUE keeps it from choosing the index.
	chosen, keys := anyOf(ids)
	return t.count(`DELETE FROM games WHERE id`+chosen+` AND (`+where+`) IS TRUE`, append(keys, args...)...)
}
