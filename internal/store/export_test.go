package store

import (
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
		await(b, func() bool { return len(b.queue) > i })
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
