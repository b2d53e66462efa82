package store

import (
	"context"
	"strconv"
	"time"
)

const (
	abandonedAfter = 90 * 24 * time.Hour
	sweepBatch     = 200
)

// Sweep deletes expired sessions with their guest games, abandoned games and
// spent throttles, and returns how many. Each batch is a short transaction of
// its own, so that clicks get through between them.
func (s *Store) Sweep(ctx context.Context, now time.Time) (swept int64, err error) {
	abandoned := now.Add(-abandonedAfter).UnixMilli()
	for _, stale := range []struct {
		table, key, where string
		args              []any
	}{
		{"sessions", "id", `expires_at <= ?`, []any{now.UnixMilli()}},
		{"games", "id", `finished_at = 0 AND created_at < ? AND played_at < ?`, []any{abandoned, abandoned}},
		{"throttles", "key_hash", `ends_at <= ?`, []any{now.UnixMilli()}},
	} {
		// The outer condition spares a row that came back to life while the batch was chosen.
		query := `DELETE FROM ` + stale.table + ` WHERE ` + stale.where + ` AND ` + stale.key + ` IN (
			SELECT ` + stale.key + ` FROM ` + stale.table + ` WHERE ` + stale.where + ` LIMIT ` + strconv.Itoa(sweepBatch) + `)`
		for deleted := int64(sweepBatch); deleted == sweepBatch; swept += deleted {
			deleted, err = writeAndReturn(ctx, s, func(t *tx) (int64, error) {
				return t.count(query, append(stale.args, stale.args...)...)
			})
			if err != nil {
				return swept, err
			}
		}
	}
	return swept, nil
}
