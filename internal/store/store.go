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
	SiteID   string // tells this database from another site's
	IsNew    bool   // its tables were made as it was opened
	postgres bool
	reader   *pool
	writer   *pool // on PostgreSQL, the same as reader

	connector *connector // nil on SQLite
	scrubber  *scrubber  // nil on PostgreSQL

	writes       *batcher[write, error] // on PostgreSQL, only clicks
	sessionReads *batcher[string, *Session]
	gameReads    *batcher[string, *Game]
	taskReads    *batcher[int64, *SetTask]
}

// IsPostgres reports whether a --db value names a PostgreSQL database and not a file.
func IsPostgres(source string) bool {
	return strings.HasPrefix(source, "postgres://") || strings.HasPrefix(source, "postgresql://")
}

// Open connects to a postgres:// URL or an SQLite file, which it creates if need be.
// It makes the tables of an empty database, and refuses an older one with [OlderSchemaError].
func Open(ctx context.Context, source string) (*Store, error) { return open(ctx, source, false) }

// Upgrade is Open for the server, which alone brings an older schema up to date.
func Upgrade(ctx context.Context, source string) (*Store, error) { return open(ctx, source, true) }

func open(ctx context.Context, source string, mayUpgrade bool) (*Store, error) {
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
	err := s.migrate(ctx, mayUpgrade)
	if err == nil {
		err = s.reader.get(ctx, &s.SiteID, `SELECT id FROM site`)
	}
	if err != nil {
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
	if err = s.checkServer(ctx); err == nil {
		err = s.checkSchema(ctx)
	}
	if err != nil && !errors.Is(err, ErrBlank) {
		return errors.Join(err, s.Close())
	}
	return nil
}

const sqlitePragmas = "&_pragma=journal_mode(WAL)&_pragma=foreign_keys(ON)&_pragma=synchronous(FULL)" +
	"&_pragma=fullfsync(ON)" + // on macOS a plain fsync leaves the write in the drive's cache
	"&_pragma=secure_delete(ON)" + // what is deleted is overwritten
	"&_pragma=wal_autocheckpoint(4000)" // clicks rewrite the same pages, so rarer checkpoints copy far fewer in all

func (s *Store) connectSQLite(ctx context.Context, path string) error {
	if err := CheckFile(ctx, path); err != nil && !errors.Is(err, ErrBlank) {
		return err
	}
	dsn := sqliteURI(path) + "?_txlock=immediate" + sqlitePragmas
	writer, writerErr := sqlx.Open("sqlite", dsn+"&_pragma=busy_timeout(5000)&_pragma=cache_size(-8000)") // readers lose their cache at every commit
	reader, readerErr := sqlx.Open("sqlite", dsn+"&_pragma=busy_timeout(5000)&_pragma=query_only(ON)")
	impatient, err := sql.Open("sqlite", dsn+"&_pragma=busy_timeout(200)")
	if err = errors.Join(writerErr, readerErr, err); err != nil {
		return err // none has connected yet
	}
	s.writer, s.reader = newPool(writer, 1, withQueryTimeout), newPool(reader, sqliteReaders, withQueryTimeout)
	s.writes, s.scrubber = newBatcher(s.writer, s.commitTogether), startScrubber(impatient)
	return nil
}

// Close closes the database. Call it after the last request has ended.
func (s *Store) Close() error {
	if !s.postgres {
		s.scrubber.close()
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
