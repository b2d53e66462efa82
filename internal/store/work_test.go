package store

import (
	"context"
	"errors"

	"modernc.org/sqlite"
)

// Work returns how much the database read for some calls: pages on SQLite, and rows on
// PostgreSQL. It leaves each pool with one connection, since that is where they are counted.
func (s *Store) Work(ctx context.Context, calls func()) (int, error) {
	s.reader.db.SetMaxOpenConns(1)
	before, err := s.workSoFar(ctx)
	calls()
	after, failure := s.workSoFar(ctx)
	return after - before, errors.Join(err, failure)
}

func (s *Store) workSoFar(ctx context.Context) (work int, err error) {
	if s.postgres {
		if _, err := s.reader.db.ExecContext(ctx, `SELECT pg_stat_force_next_flush()`); err != nil {
			return 0, err
		}
		err = s.reader.db.GetContext(ctx, &work, `
			SELECT (SELECT SUM(seq_tup_read) FROM pg_stat_user_tables) + (SELECT SUM(idx_tup_read) FROM pg_stat_user_indexes)`)
		return work, err
	}
	for _, p := range []*pool{s.reader, s.writer} {
		conn, err := p.db.Conn(ctx)
		if err != nil {
			return 0, err
		}
		err = conn.Raw(func(driver any) error {
			hits, _, err := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheHit, false)
			misses, _, failure := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheMiss, false)
			work += hits + misses
			return errors.Join(err, failure)
		})
		if err = errors.Join(err, conn.Close()); err != nil {
			return 0, err
		}
	}
	return work, nil
}
