package store

import (
	"context"
	"math/bits"

	"github.com/lib/pq"
)

// planOnce follows an unnested array, and takes its length. PostgreSQL guesses
// that a limit it cannot see leaves one row, so it keeps one plan, which uses the
// index. Without it, it plans every batch afresh, and scans a small table whole.
const planOnce = `LIMIT ?`

// paddedSize rounds a batch up to a power of two, so that a few prepared
// statements serve every size. Padding is NULL, which matches no row.
func paddedSize(n int) int { return 1 << bits.Len(uint(n-1)) }

// readByKey answers a batch of look-ups with one query, which ends in IN.
// Each caller gets its own copy of its row, or nil.
func readByKey[Row any](ctx context.Context, p *pool, query string, keys []string, keyOf func(*Row) string) ([]*Row, error) {
	var args []any
	if p.db.DriverName() == "postgres" {
		query, args = query+` (SELECT unnest(?::text[]) `+planOnce+`)`, []any{pq.StringArray(keys), len(keys)}
	} else {
		args = make([]any, paddedSize(len(keys)))
		for i, key := range keys {
			args[i] = key
		}
		query += ` (` + placeholders("?", len(args)) + `)`
		// A local look-up by key cannot hang, and with no end to watch for the driver saves two goroutines.
		ctx = context.WithoutCancel(ctx)
	}
	rows := make([]*Row, 0, len(keys))
	if err := p.listUntimed(ctx, &rows, query, args...); err != nil {
		return nil, err
	}
	found := make([]*Row, len(keys))
	for _, row := range rows {
		taken := false
		for i, key := range keys {
			if key == keyOf(row) {
				if found[i] = row; taken {
					found[i] = new(*row)
				}
				taken = true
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
