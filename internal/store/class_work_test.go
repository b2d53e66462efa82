package store

import (
	"context"
	"errors"
	"maps"

	"modernc.org/sqlite"
)

// Work returns how much the database read for some calls: pages on SQLite, and on PostgreSQL
// rows by table or index. It leaves each pool with one connection, since that is where they are counted.
func (s *Store) Work(ctx context.Context, calls func()) (map[string]int, error) {
	s.reader.db.SetMaxOpenConns(1)
	soFar := s.pagesRead
	if s.postgres {
		soFar = s.rowsRead
	}
	before, err := soFar(ctx)
	calls()
	work, failure := soFar(ctx)
	for name := range work {
		work[name] -= before[name]
	}
	maps.DeleteFunc(work, func(_ string, read int) bool { return read == 0 })
	return work, errors.Join(err, failure)
}

func (s *Store) rowsRead(ctx context.Context) (map[string]int, error) {
	// An idle connection reports its counts ten seconds late, or as it ends, so the test's others end first.
	if _, err := s.reader.db.ExecContext(ctx, `
		SELECT pg_stat_force_next_flush(), COUNT(pg_terminate_backend(pid, 5000)) FROM pg_stat_activity
		WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()`); err != nil {
		return nil, err
	}
	var counters []struct {
		Name string
		Read int
	}
	err := s.reader.db.SelectContext(ctx, &counters, `
		SELECT relname AS name, seq_tup_read AS read FROM pg_stat_user_tables
		UNION ALL SELECT indexrelname, idx_tup_read FROM pg_stat_user_indexes`)
	read := map[string]int{}
	for _, counter := range counters {
		read[counter.Name] = counter.Read
	}
	return read, err
}

func (s *Store) pagesRead(ctx context.Context) (map[string]int, error) {
	read := map[string]int{}
	for name, p := range map[string]*pool{"reader": s.reader, "writer": s.writer} {
		conn, err := p.db.Conn(ctx)
		if err != nil {
			return nil, err
		}
		err = conn.Raw(func(driver any) error {
			hits, _, err := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheHit, false)
			misses, _, failure := driver.(sqlite.DBStatus).Status(sqlite.DBStatusCacheMiss, false)
			read[name] = hits + misses
			return errors.Join(err, failure)
		})
		if err = errors.Join(err, conn.Close()); err != nil {
			return nil, err
		}
	}
	return read, nil
}
