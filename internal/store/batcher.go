package store

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const maxBatch = 64

// A batcher lets concurrent calls share one trip to the database. It never
// waits for company: a batch is whatever queued up while the last one ran.
type batcher[In, Out any] struct {
	run  func(context.Context, []In) ([]Out, error)
	pool *pool

	mu       sync.Mutex
	queue    []*batch[In, Out]
	draining bool
}

// A batch's calls share one timer and one wake-up.
type batch[In, Out any] struct {
	ctx      context.Context // ends with the work, or when the time is up
	end      context.CancelFunc
	openedAt time.Time
	ins      []In
	outs     []Out
	errs     []error
	finished atomic.Bool
}

func newBatcher[In, Out any](p *pool, run func(context.Context, []In) ([]Out, error)) *batcher[In, Out] {
	return &batcher[In, Out]{run: run, pool: p}
}

// do waits for its result. After an error, the work may or may not have been done.
func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	joined, i := b.join(in)
	select {
	case <-joined.ctx.Done():
	case <-ctx.Done():
		return out, classify(ctx.Err())
	}
	if !joined.finished.Load() {
		return out, classify(context.DeadlineExceeded)
	}
	return joined.outs[i], joined.errs[i]
}

func (b *batcher[In, Out]) join(in In) (joined *batch[In, Out], place int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queue) > 0 {
		joined = b.queue[len(b.queue)-1]
	}
	if joined == nil || len(joined.ins) == maxBatch || time.Since(joined.openedAt) > queryTimeout/2 {
		joined = &batch[In, Out]{openedAt: time.Now()}
		joined.ctx, joined.end = b.pool.withTimeout(context.Background())
		b.queue = append(b.queue, joined)
	}
	joined.ins = append(joined.ins, in)
	if !b.draining {
		b.draining = true
		go b.drain()
	}
	return joined, len(joined.ins) - 1
}

func (b *batcher[In, Out]) drain() {
	for next := b.take(); next != nil; next = b.take() {
		next.outs, next.errs = make([]Out, len(next.ins)), make([]error, len(next.ins))
		b.runCalls(next, 0, len(next.ins))
		next.finished.Store(true)
		next.end()
	}
}

func (b *batcher[In, Out]) take() (next *batch[In, Out]) {
	runtime.Gosched() // requests that are ready to run get to join; on an idle server there are none
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.queue) == 0 {
		b.queue, b.draining = nil, false
		return nil
	}
	next, b.queue = b.queue[0], b.queue[1:]
	return next
}

// runCalls runs some of a batch's calls together. If that fails it runs each
// alone, so that the one at fault fails alone.
func (b *batcher[In, Out]) runCalls(calls *batch[In, Out], from, to int) {
	var outs []Out
	err := classify(calls.ctx.Err()) // nobody is waiting any more
	if err == nil {
		outs, err = b.run(calls.ctx, calls.ins[from:to])
	}
	switch {
	case err == nil:
		copy(calls.outs[from:], outs)
	case to-from == 1:
		calls.errs[from] = err
	default:
		for i := from; i < to; i++ {
			b.runCalls(calls, i, i+1)
		}
	}
}
