package store

import (
	"context"
	"math/bits"
	"runtime"
	"sync"
	"time"
)

const maxBatch = 64

// A batcher lets concurrent calls share one trip to the database. It never
// waits for company: a batch is whatever queued up while the last one ran.
type batcher[In, Out any] struct {
	run func(context.Context, []In) ([]Out, error)

	mu       sync.Mutex
	queue    []*call[In, Out]
	draining bool
}

type call[In, Out any] struct {
	in       In
	out      Out
	err      error
	deadline time.Time
	done     chan struct{}
}

func newBatcher[In, Out any](run func(context.Context, []In) ([]Out, error)) *batcher[In, Out] {
	return &batcher[In, Out]{run: run}
}

// do waits for its result. After an error, the work may or may not have been done.
func (b *batcher[In, Out]) do(ctx context.Context, in In) (out Out, err error) {
	c := &call[In, Out]{in: in, deadline: time.Now().Add(queryTimeout), done: make(chan struct{})}
	b.mu.Lock()
	b.queue = append(b.queue, c)
	if !b.draining {
		b.draining = true
		go b.drain()
	}
	b.mu.Unlock()

	timeout := time.NewTimer(queryTimeout)
	defer timeout.Stop()
	select {
	case <-c.done:
		return c.out, c.err
	case <-timeout.C:
		return out, classify(context.DeadlineExceeded)
	case <-ctx.Done():
		return out, classify(ctx.Err())
	}
}

func (b *batcher[In, Out]) drain() {
	for batch := b.take(); len(batch) > 0; batch = b.take() {
		b.runBatch(batch)
	}
}

func (b *batcher[In, Out]) take() []*call[In, Out] {
	runtime.Gosched() // requests that are ready to run get to join; on an idle server there are none
	b.mu.Lock()
	defer b.mu.Unlock()
	n := min(len(b.queue), maxBatch)
	batch := b.queue[:n:n]
	b.queue = b.queue[n:]
	if n == 0 {
		b.queue, b.draining = nil, false
	}
	return batch
}

// runBatch runs a batch. If that fails it runs each call alone, so that the one
// at fault fails alone.
func (b *batcher[In, Out]) runBatch(batch []*call[In, Out]) {
	ins := make([]In, len(batch))
	for i, c := range batch {
		ins[i] = c.in
	}
	ctx, cancel := context.WithDeadline(context.Background(), batch[len(batch)-1].deadline)
	defer cancel()
	var outs []Out
	err := classify(ctx.Err()) // nobody is waiting any more
	if err == nil {
		outs, err = b.run(ctx, ins)
	}
	for i, c := range batch {
		if err != nil && len(batch) > 1 {
			b.runBatch(batch[i : i+1])
			continue
		}
		if c.err = err; err == nil {
			c.out = outs[i]
		}
		close(c.done)
	}
}

// paddedSize rounds a batch up to a power of two, so that a few prepared
// statements serve every size. Padding is NULL, which matches no row.
func paddedSize(n int) int { return 1 << bits.Len(uint(n-1)) }

// readByKey answers a batch of look-ups with one query, which ends in IN.
// Each caller gets its own copy of its row, or nil.
func readByKey[Row any](ctx context.Context, p *pool, query string, keys []string, keyOf func(*Row) string) ([]*Row, error) {
	args := make([]any, paddedSize(len(keys)))
	for i, key := range keys {
		args[i] = key
	}
	if p.db.DriverName() == "sqlite" {
		// A local look-up by key cannot hang, and with no end to watch for the driver saves two goroutines.
		ctx = context.WithoutCancel(ctx)
	}
	rows := make([]*Row, 0, len(keys))
	if err := p.listUntimed(ctx, &rows, query+" ("+placeholders("?", len(args))+")", args...); err != nil {
		return nil, err
	}
	found := make([]*Row, len(keys))
	for _, row := range rows {
		for i, key := range keys {
			if key == keyOf(row) {
				found[i] = new(*row)
			}
		}
	}
	return found, nil
}

func found[Row any](row *Row, err error) (*Row, error) {
	if err == nil && row == nil {
		return nil, ErrNotFound
	}
	return row, err
}
