package store

import (
	"cmp"
	"context"
	"errors"

	"github.com/jmoiron/sqlx"
)

// A transaction is work that commits whole or not at all. It may be run twice,
// if the commit that it first shared failed.
type transaction func(*tx) error

// write runs a transaction and returns once it is durable.
func (s *Store) write(ctx context.Context, work transaction) error {
	if s.postgres {
		ctx, cancel := s.writer.withTimeout(ctx)
		defer cancel()
		return s.transact(ctx, work)
	}
	return s.enqueue(ctx, write{work: work})
}

// A write waits for a shared commit. It is a transaction or an ordinary click.
type write struct {
	work  transaction
	click *Game
}

func (s *Store) enqueue(ctx context.Context, w write) error {
	failure, err := s.writes.do(ctx, w)
	return cmp.Or(err, failure)
}

// commitTogether gives SQLite's waiting writes one commit, and so one fsync.
func (s *Store) commitTogether(ctx context.Context, batch []write) (failures []error, err error) {
	failures = make([]error, len(batch))
	// Interrupting one statement would roll back every write in the batch.
	err = s.transact(context.WithoutCancel(ctx), func(t *tx) (err error) {
		for i := 0; i < len(batch) && err == nil; i++ {
			if w := batch[i]; w.click != nil {
				failures[i], err = t.writeClick(w.click)
			} else {
				failures[i], err = t.isolate(w.work)
			}
		}
		return err
	})
	return failures, err
}

// isolate runs work under a savepoint, so that its failure takes only its own changes back.
func (t *tx) isolate(work transaction) (failure, err error) {
	if err := t.exec(`SAVEPOINT one`); err != nil {
		return nil, err
	}
	if failure = work(t); failure != nil {
		if err := t.exec(`ROLLBACK TO one`); err != nil {
			return nil, errors.Join(failure, err)
		}
	}
	return failure, t.exec(`RELEASE one`)
}

func (s *Store) transact(ctx context.Context, work transaction) error {
	begun, err := s.writer.db.BeginTxx(ctx, nil)
	if err != nil {
		return classify(err)
	}
	t := &tx{ctx: ctx, tx: begun, store: s}
	defer func() {
		_ = begun.Rollback() // does nothing after a commit
		for _, query := range t.unprepared {
			_, _ = s.writer.prepare(ctx, query) // on failure it stays unprepared, which works too
		}
	}()
	if err := work(t); err != nil {
		return err
	}
	return classify(begun.Commit())
}

// A tx runs queries in one transaction, whose context it carries.
type tx struct {
	ctx   context.Context
	tx    *sqlx.Tx
	store *Store

	// Preparing for the pool needs a free connection, and SQLite's writer has
	// only this one. So new queries are prepared when the transaction has ended.
	unprepared []string
}

func (t *tx) run(query string, use func(*sqlx.Stmt) error) error {
	if statement, ok := t.store.writer.prepared(query); ok {
		return classify(use(t.tx.StmtxContext(t.ctx, statement)))
	}
	t.unprepared = append(t.unprepared, query)
	statement, err := t.tx.PreparexContext(t.ctx, t.tx.Rebind(query))
	if err != nil {
		return classify(err)
	}
	return classify(use(statement))
}

func (t *tx) get(row any, query string, args ...any) error {
	return t.run(query, func(s *sqlx.Stmt) error { return s.GetContext(t.ctx, row, args...) })
}

func (t *tx) list(rows any, query string, args ...any) error {
	return t.run(query, func(s *sqlx.Stmt) error { return s.SelectContext(t.ctx, rows, args...) })
}

func (t *tx) exec(query string, args ...any) error {
	_, err := t.count(query, args...)
	return err
}

// count runs a statement and returns the number of rows that it changed.
func (t *tx) count(query string, args ...any) (changed int64, err error) {
	err = t.run(query, func(s *sqlx.Stmt) error {
		result, err := s.ExecContext(t.ctx, args...)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	return changed, err
}

// change runs a statement, and returns ifNone if it changed no row.
func (t *tx) change(ifNone error, query string, args ...any) error {
	changed, err := t.count(query, args...)
	if err == nil && changed == 0 {
		return ifNone
	}
	return err
}

// writeAndReturn is write for a transaction that has a result. The result is
// read only after a commit: work that timed out may still be running.
func writeAndReturn[T any](ctx context.Context, s *Store, work func(*tx) (T, error)) (T, error) {
	var result, none T
	err := s.write(ctx, func(t *tx) (err error) {
		result, err = work(t)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}
