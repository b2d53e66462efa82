package store

import (
	"context"
	"strings"
	"sync"

	"github.com/jmoiron/sqlx"
)

// A pool is a set of connections that prepares each query once. Queries are
// written with ? and rebound for PostgreSQL.
type pool struct {
	db          *sqlx.DB
	withTimeout timeout
	statements  sync.Map // query → *sqlx.Stmt
}

// A timeout limits one wait for the database.
type timeout func(context.Context) (context.Context, context.CancelFunc)

func withQueryTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(ctx, queryTimeout)
}

// WaitForTests lets every wait for the database take any time, so that no test's result depends on how busy its machine is.
func (s *Store) WaitForTests() {
	s.reader.withTimeout, s.writer.withTimeout = context.WithCancel, context.WithCancel
	s.liftTimeout()
}

func newPool(db *sqlx.DB, connections int, withTimeout timeout) *pool {
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections) // reconnecting under load costs more than the queries
	return &pool{db: db, withTimeout: withTimeout}
}

func (p *pool) prepared(query string) (*sqlx.Stmt, bool) {
	cached, _ := p.statements.Load(query)
	statement, ok := cached.(*sqlx.Stmt)
	return statement, ok
}

func (p *pool) prepare(ctx context.Context, query string) (*sqlx.Stmt, error) {
	if statement, ok := p.prepared(query); ok {
		return statement, nil
	}
	statement, err := p.db.PreparexContext(ctx, p.db.Rebind(query))
	if err != nil {
		return nil, err
	}
	if _, raced := p.statements.LoadOrStore(query, statement); raced {
		_ = statement.Close() // it was never used
		statement, _ = p.prepared(query)
	}
	return statement, nil
}

func (p *pool) run(ctx context.Context, query string, use func(*sqlx.Stmt) error) error {
	statement, err := p.prepare(ctx, query)
	if err == nil {
		err = use(statement)
	}
	return classify(err)
}

func (p *pool) get(ctx context.Context, row any, query string, args ...any) error {
	ctx, cancel := p.withTimeout(ctx)
	defer cancel()
	return p.run(ctx, query, func(s *sqlx.Stmt) error { return s.GetContext(ctx, row, args...) })
}

func (p *pool) list(ctx context.Context, rows any, query string, args ...any) error {
	ctx, cancel := p.withTimeout(ctx)
	defer cancel()
	return p.listUntimed(ctx, rows, query, args...)
}

// listUntimed is for a batch, whose callers keep their own time.
func (p *pool) listUntimed(ctx context.Context, rows any, query string, args ...any) error {
	return p.run(ctx, query, func(s *sqlx.Stmt) error { return s.SelectContext(ctx, rows, args...) })
}

// placeholders returns n copies of a pattern, joined by commas.
func placeholders(pattern string, n int) string {
	return strings.Repeat(pattern+",", n-1) + pattern
}
