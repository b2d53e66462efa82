package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"

	"github.com/jmoiron/sqlx"
)

// derivedTables are not copied, since triggers fill them again from the games.
var derivedTables = []string{"totals"}

// tables lists every other table, each after those that it refers to.
var tables = []string{"players", "reranks", "removals", "sessions", "classes", "co_teachers", "teacher_invitations", "tasks", "pupils", "work", "answers", "games", "game_gaps", "climb_steps", "rooms", "seats", "throttles", "entries", "entry_counts", "dailies", "retired_tokens", "receipts", "adoptions", "actions", "former_names", "guest_answers", "deleted_ids", "erasures", "certificates", "site"}

// retiredTables are read only by running instances of the last release. Nothing here uses them.
var retiredTables = []string{"assets", "handovers"}

// ErrNotEmpty means that the target of a copy already holds data.
var ErrNotEmpty = errors.New("the target already holds data")

// CopyTo copies one snapshot of every row to an empty PostgreSQL database, in
// one transaction, and returns the number of rows.
func (s *Store) CopyTo(ctx context.Context, target *Store) (copied int64, err error) {
	defer target.liftTimeout()()
	from, err := s.reader.db.BeginTxx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return 0, err
	}
	defer func() { _ = from.Rollback() }()
	err = target.transact(ctx, func(to *tx) error {

		if err := to.exec(`DELETE FROM site`); err != nil { // the one row of an empty database
			return err
		}
		for _, table := range tables {
			var used bool
			if err := to.get(&used, `SELECT EXISTS (SELECT 1 FROM `+table+`)`); err != nil {
				return err
			}
			if used {
				return ErrNotEmpty
			}
			rows, err := copyTable(ctx, from, to.tx, table)
			if err != nil {
				return fmt.Errorf("copying %s: %w", table, err)
			}
			copied += rows
		}
		return to.exec(`ANALYZE ` + strings.Join(tables, ", "))
	})
	return copied, err
}

func copyTable(ctx context.Context, from, to *sqlx.Tx, table string) (copied int64, err error) {
	rows, err := from.QueryxContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, rows.Err(), rows.Close()) }()
	columns, err := rows.Columns()
	if err != nil {
		return 0, err
	}
	sink, err := to.PrepareContext(ctx, `COPY `+table+` (`+strings.Join(columns, ", ")+`) FROM STDIN`)
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, sink.Close()) }()
	for ; rows.Next(); copied++ {
		values, err := rows.SliceScan()
		if err != nil {
			return 0, err
		}
		if _, err := sink.ExecContext(ctx, values...); err != nil {
			return 0, err
		}
	}
	_, err = sink.ExecContext(ctx) // no values: flush
	return copied, err
}
