package store

import (
	"context"
	"runtime"
	"sync"
)

// InOneCommit runs calls so that their writes share a commit. On PostgreSQL only clicks do.
func (s *Store) InOneCommit(calls ...func()) { inOneBatch(s.writes, calls) }

// inOneBatch holds a batcher back until every call has queued.
func inOneBatch[In, Out any](b *batcher[In, Out], calls []func()) {
	await(b, func() (idle bool) {
		idle, b.draining = !b.draining, true
		return idle
	})
	var group sync.WaitGroup
	for i, call := range calls {
		group.Go(call)
		await(b, func() bool { return len(b.queue) > 0 && len(b.queue[0].ins) > i })
	}
	b.drain()
	group.Wait()
}

func await[In, Out any](b *batcher[In, Out], ready func() bool) {
	for done := false; !done; runtime.Gosched() {
		b.mu.Lock()
		done = ready()
		b.mu.Unlock()
	}
}

// WriterPragma reads a setting of the connection that SQLite's commits use.
func (s *Store) WriterPragma(ctx context.Context, name string) (string, error) {
	return writeAndReturn(ctx, s, func(t *tx) (value string, err error) {
		err = t.get(&value, `PRAGMA `+name)
		return value, err
	})
}
