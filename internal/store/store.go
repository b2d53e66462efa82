// Package store holds all the SQL: one set of queries for SQLite and PostgreSQL.
// Times are milliseconds since 1970.
package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	_ "modernc.org/sqlite" // registers the driver
)

// The errors that callers tell apart.
var (
	ErrNotFound    = errors.New("not found")
	ErrConflict    = errors.New("changed by another request")
	ErrNameTaken   = errors.New("name taken")
	ErrTooManyOpen = errors.New("too many open games")
	ErrUnavailable = errors.New("database failed") // wraps every error from a driver
)

const (
	postgresConnections = 16
	sqliteReaders       = 4

	// queryTimeout is how long a request waits for the database. It is under the 3 s
	// after which a page gives up, so that the page gets a clear 503.
	queryTimeout = 2 * time.Second
)

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	postgres bool
	reader   *pool
	writer   *pool // on PostgreSQL, the same as reader

	connector *connector // nil on SQLite

	writes       *batcher[write, error] // on PostgreSQL, only clicks
	sessionReads *batcher[string, *Session]
	gameReads    *batcher[string, *Game]
	taskReads    *batcher[int64, *SetTask]
}

// IsPostgres reports whether a --db value names a PostgreSQL database and not a file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open connects to a postgres:// URL or an SQLite file, which it creates if
// need be, and brings the schema up to date.
func Open(ctx context.Context, source string) (*Store, error) {
	s := &Store{postgres: IsPostgres(source)}
	connect := s.connectSQLite
	if s.postgres {
		connect = s.connectPostgres
	}
	if err := connect(ctx, source); err != nil {
		return nil, err
	}
	s.sessionReads = newBatcher(s.reader, s.readSessions)
	s.gameReads = newBatcher(s.reader, s.readGames)
	s.taskReads = newBatcher(s.reader, s.readTasks)
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) connectPostgres(ctx context.Context, source string) (err error) {
	if s.connector, err = newConnector(source); err != nil {
		return err
	}
	s.writer = newPool(sqlx.NewDb(sql.OpenDB(s.connector), "postgres"), postgresConnections, s.connector.withTimeout)
	s.reader = s.writer
	s.writes = newBatcher(s.writer, s.commitClicks)
	if err := s.checkSchema(ctx); err != nil && !errors.Is(err, ErrBlank) {
		return errors.Join(err, s.Close())
	}
	return nil
}

func (s *Store) connectSQLite(ctx context.Context, path string) error {
	if err := CheckFile(ctx, path); err != nil && !errors.Is(err, ErrBlank) {
		return err
	}
	// Clicks rewrite the same pages, so rarer checkpoints copy far fewer in all.
	dsn := sqliteURI(path) + "?_txlock=immediate&_pragma=busy_timeout(5000)" +
		"&_pragma=journal_mode(WAL)&_pragma=wal_autocheckpoint(4000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)"
	writer, err := sqlx.Open("sqlite", dsn+"&_pragma=cache_size(-8000)") // readers lose their cache at every commit
	if err != nil {
		return err
	}
	reader, err := sqlx.Open("sqlite", dsn+"&_pragma=query_only(ON)")
	if err != nil {
		return errors.Join(err, writer.Close())
	}
	s.writer, s.reader = newPool(writer, 1, withQueryTimeout), newPool(reader, sqliteReaders, withQueryTimeout)
	s.writes = newBatcher(s.writer, s.commitTogether)
	return nil
}

// Close closes the database. Call it after the last request has ended.
func (s *Store) Close() error {
	if !s.postgres {
		// A query that the stop interrupted can keep SQLite from folding its log into the
		// file, which a host may then copy alone. If this fails, the log still has everything.
		ctx, cancel := withQueryTimeout(context.Background())
		defer cancel()
		_, _ = s.writer.db.ExecContext(ctx, `PRAGMA wal_checkpoint`)
	}
	return errors.Join(s.reader.db.Close(), s.writer.db.Close())
}

// Ping checks that the database answers a query, and is not read-only.
func (s *Store) Ping(ctx context.Context) error {
	query := `SELECT COUNT(*) = 0 FROM dailies WHERE day = ''`
	if s.postgres {
		query = askWritable
	}
	var ready bool
	if err := s.reader.get(ctx, &ready, query); err != nil || ready {
		return err
	}
	return classify(errors.New("it is read-only"))
}

// newID returns a random positive id. Unlike a sequence it tells nothing about
// other rows, and it survives a copy between databases.
func newID() int64 {
	var random [8]byte
	_, _ = rand.Read(random[:]) // never fails
	return int64(binary.BigEndian.Uint64(random[:])>>1 | 1)
}

func classify(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, sql.ErrNoRows):
		return ErrNotFound
	default:
		return fmt.Errorf("%w: %w", ErrUnavailable, err)
	}
}
