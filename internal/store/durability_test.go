package store_test

import (
	"errors"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// Two requests read one game. The slower one's win must not replace what the other stored.
func TestAWinFromAStaleReadIsRefused(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		win := func(g store.Game, input string, score int) store.Game {
			g = clicked(g, input)
			g.WinMadeAt, g.WinReceivedAt, g.ReplayID, g.Score = 1, 1, g.ID+input, score
			return g
		}
		moved, won := mustBegin(t, s, "moved"), mustBegin(t, s, "won")
		for _, c := range []struct{ first, stale store.Game }{
			{clicked(moved, "1"), win(moved, "2", 9999)},
			{win(won, "1", 9000), win(won, "2", 9999)},
		} {
			want, err := s.SaveGame(t.Context(), c.first)
			mustSucceed(t, err)
			if _, err := s.SaveGame(t.Context(), c.stale); !errors.Is(err, store.ErrConflict) {
				t.Errorf("%s: the stale win gave %v, want a conflict", want.ID, err)
			}
			got, err := s.Game(t.Context(), want.ID)
			mustSucceed(t, err)
			if got.Log != "1" || got.Score != want.Score || got.ReplayID != want.ReplayID {
				t.Errorf("stored %+v, want %+v", got, want)
			}
		}
		if players, err := s.Players(t.Context(), "easy"); players != 1 {
			t.Errorf("%d players are ranked, want 1: %v", players, err)
		}
	})
}

// No kill can show this: the kernel still writes out what a dead process left in its cache.
func TestSQLiteSyncsEveryCommit(t *testing.T) {
	s := testdb.Open(t, testdb.SQLite(t))
	// In WAL mode anything under FULL, which is 2, loses commits in a power cut. On macOS so does a plain fsync.
	for pragma, want := range map[string]string{"synchronous": "2", "journal_mode": "wal", "fullfsync": "1"} {
		if got, err := s.WriterPragma(t.Context(), pragma); got != want {
			t.Errorf("%s is %q, want %q: %v", pragma, got, want, err)
		}
	}
}
