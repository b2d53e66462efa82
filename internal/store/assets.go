package store

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"
)

// keptReleases is how many releases' assets stay, for the tabs that are still open on them.
const keptReleases = 10

// ShareAssets keeps a release's files, by name, for instances of other releases to serve.
func (s *Store) ShareAssets(ctx context.Context, hash string, files map[string]string, now time.Time) error {
	return s.write(ctx, func(t *tx) error {
		for _, name := range slices.Sorted(maps.Keys(files)) { // in one order, so that instances do not deadlock
			if err := t.exec(`
				INSERT INTO assets (hash, name, content, shared_at) VALUES (?, ?, ?, ?)
				ON CONFLICT (hash, name) DO UPDATE SET shared_at = excluded.shared_at`, hash, name, files[name], now.UnixMilli()); err != nil {
				return err
			}
		}
		return t.exec(`
			DELETE FROM assets WHERE hash NOT IN (
				SELECT hash FROM assets GROUP BY hash ORDER BY MAX(shared_at) DESC LIMIT ?)`, keptReleases)
	})
}

// SharedAsset returns a file of any release that has shared it.
func (s *Store) SharedAsset(ctx context.Context, hash, name string) (content string, found bool, err error) {
	err = s.reader.get(ctx, &content, `SELECT content FROM assets WHERE hash = ? AND name = ?`, hash, name)
	if errors.Is(err, ErrNotFound) {
		return "", false, nil
	}
	return content, err == nil, err
}
