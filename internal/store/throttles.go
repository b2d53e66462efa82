package store

import (
	"context"
	"errors"
	"time"
)

// A Throttle allows a number of attempts under one key in a window of time.
type Throttle struct {
	KeyHash string
	Limit   int
	Window  time.Duration
}

var errThrottled = errors.New("throttled")

// Attempt counts one attempt against every throttle. If any is used up it
// counts none, and returns how long that one has to run.
func (s *Store) Attempt(ctx context.Context, now int64, throttles []Throttle) (time.Duration, error) {
	var wait time.Duration
	err := s.write(ctx, func(t *tx) error {
		for _, throttle := range throttles {
			var state struct {
				Attempts int   `db:"attempts"`
				EndsAt   int64 `db:"ends_at"`
			}
			err := t.get(&state, `
				INSERT INTO throttles (key_hash, attempts, ends_at) VALUES (?, 1, ?)
				ON CONFLICT (key_hash) DO UPDATE SET
					attempts = CASE WHEN throttles.ends_at <= ? THEN 1 ELSE throttles.attempts + 1 END,
					ends_at = CASE WHEN throttles.ends_at <= ? THEN excluded.ends_at ELSE throttles.ends_at END
				RETURNING attempts, ends_at`, throttle.KeyHash, now+throttle.Window.Milliseconds(), now, now)
			if err != nil {
				return err
			}
			if state.Attempts > throttle.Limit {
				wait = time.Duration(state.EndsAt-now) * time.Millisecond
				return errThrottled
			}
		}
		return nil
	})
	if errors.Is(err, errThrottled) {
		return wait, nil
	}
	return 0, err
}

// IsCounting reports whether a key's window is still running.
func (s *Store) IsCounting(ctx context.Context, keyHash string, now int64) (is bool, err error) {
	err = s.reader.get(ctx, &is, `SELECT EXISTS (SELECT 1 FROM throttles WHERE key_hash = ? AND ends_at > ?)`, keyHash, now)
	return is, err
}

// Refund takes back an attempt that turned out to be a success.
func (s *Store) Refund(ctx context.Context, throttles []Throttle) error {
	return s.write(ctx, func(t *tx) error {
		for _, throttle := range throttles {
			if err := t.exec(`UPDATE throttles SET attempts = attempts - 1 WHERE key_hash = ? AND attempts > 0`, throttle.KeyHash); err != nil {
				return err
			}
		}
		return nil
	})
}
