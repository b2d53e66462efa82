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
	"net/url"
	"strings"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/lib/pq"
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
	dialer   dialer

	writes       *batcher[write, error] // on PostgreSQL, only clicks
	sessionReads *batcher[string, *Session]
	gameReads    *batcher[string, *Game]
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
	if err := connect(source); err != nil {
		return nil, err
	}
	s.sessionReads = newBatcher(s.readSessions)
	s.gameReads = newBatcher(s.readGames)
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

func (s *Store) connectPostgres(source string) error {
	if _, err := url.Parse(source); err != nil {
		return errors.New("the URL is malformed") // the parser's own message repeats the password
	}
	config, err := pq.NewConfig(source)
	if err != nil {
		return err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = queryTimeout
	}
	connector, err := pq.NewConnectorConfig(config)
	if err != nil {
		return err
	}
	connector.Dialer(&s.dialer)
	s.writer = newPool(sqlx.NewDb(sql.OpenDB(connector), "postgres"), postgresConnections)
	s.reader = s.writer
	s.writes = newBatcher(s.commitClicks)
	return nil
}

func (s *Store) connectSQLite(path string) error {
	// Clicks rewrite the same pages, so rarer checkpoints copy far fewer in all.
	dsn := "file:" + url.PathEscape(path) + "?_txlock=immediate&_pragma=busy_timeout(5000)" +
		"&_pragma=journal_mode(WAL)&_pragma=wal_autocheckpoint(4000)&_pragma=synchronous(FULL)&_pragma=foreign_keys(ON)"
	writer, err := sqlx.Open("sqlite", dsn+"&_pragma=cache_size(-8000)") // readers lose their cache at every commit
	if err != nil {
		return err
	}
	reader, err := sqlx.Open("sqlite", dsn+"&_pragma=query_only(ON)")
	if err != nil {
		return errors.Join(err, writer.Close())
	}
	s.writer, s.reader = newPool(writer, 1), newPool(reader, sqliteReaders)
	s.writes = newBatcher(s.commitTogether)
	return nil
}

// Close closes the database. Call it after the last request has ended.
func (s *Store) Close() error {
	return errors.Join(s.reader.db.Close(), s.writer.db.Close())
}

// Ping checks that the database answers a query.
func (s *Store) Ping(ctx context.Context) error {
	var n int
	return s.reader.get(ctx, &n, `SELECT COUNT(*) FROM dailies WHERE day = ''`)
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
