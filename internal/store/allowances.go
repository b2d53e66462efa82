package store

import "context"

// A Draw asks for part of an allowance that refills with time, and so is
// counted in the milliseconds that it takes to refill.
type Draw struct {
	KeyHash     string
	Capacity    int64
	Least, Most int64
}

// Draw takes as much as it can, and returns that, or 0 if it is less than the least.
// The allowance is a throttle that ends when it is full again.
func (s *Store) Draw(ctx context.Context, now int64, d Draw) (int64, error) {
	return writeAndReturn(ctx, s, func(t *tx) (int64, error) {
		var fullAt int64
		// Setting a column to itself locks the row, and returns it.
		err := t.get(&fullAt, `
			INSERT INTO throttles (key_hash, attempts, ends_at) VALUES (?, 0, ?)
			ON CONFLICT (key_hash) DO UPDATE SET attempts = throttles.attempts RETURNING ends_at`, d.KeyHash, now)
		fullAt = max(fullAt, now)
		drawn := min(d.Most, d.Capacity-(fullAt-now))
		if err != nil || drawn < d.Least {
			return 0, err
		}
		return drawn, t.exec(`UPDATE throttles SET ends_at = ? WHERE key_hash = ?`, fullAt+drawn, d.KeyHash)
	})
}
