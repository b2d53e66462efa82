package store

import (
	"context"
	"database/sql"
	"sync"
	"sync/atomic"
	"time"
)

// A scrubber empties SQLite's write-ahead log soon after a name is erased. Until then
// both the log and the main file still hold the pages as they were.
type scrubber struct {
	db      *sql.DB // gives up quickly on a long reader, such as a backup, since clicks wait meanwhile
	isDue   atomic.Bool
	stop    chan struct{}
	stopped chan struct{}
	close   func()
}

func startScrubber(db *sql.DB) *scrubber {
	s := &scrubber{db: db, stop: make(chan struct{}), stopped: make(chan struct{})}
	s.isDue.Store(true) // the last run may have been killed before its turn
	s.close = sync.OnceFunc(s.finish)
	go s.run()
	return s
}

func (s *scrubber) run() {
	defer close(s.stopped)
	for ticks := time.Tick(time.Second); ; {
		select {
		case <-s.stop:
			return
		case <-ticks:
			if s.isDue.Swap(false) && !s.scrub() {
				s.isDue.Store(true)
			}
		}
	}
}

func (s *scrubber) scrub() (done bool) {
	var blocked, frames, moved int
	err := s.db.QueryRowContext(context.Background(), `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&blocked, &frames, &moved)
	return err == nil && blocked == 0
}

// finish scrubs once more, which also leaves a file that is whole without its log. If that fails, the log still has everything.
func (s *scrubber) finish() {
	close(s.stop)
	<-s.stopped
	s.scrub()
	_ = s.db.Close() // it holds nothing
}

// erasesNames is for a transaction that deletes or replaces a name. The scrubber waits for its commit.
func (t *tx) erasesNames() {
	if t.store.scrubber != nil {
		t.store.scrubber.isDue.Store(true)
	}
}
