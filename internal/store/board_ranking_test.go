package store_test

import (
	"cmp"
	"crypto/rand"
	"errors"
	"flag"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// A model is a leaderboard worked out the slow way, from every win.
type model struct {
	wins   []store.Game
	banned map[int64]bool
}

func (m model) ranking(counts func(store.Game) bool) (best []store.Game) {
	slices.SortFunc(m.wins, func(a, b store.Game) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Ms, b.Ms), cmp.Compare(a.WinReceivedAt, b.WinReceivedAt), cmp.Compare(a.PlayerID, b.PlayerID))
	})
	seen := map[int64]bool{}
	for _, g := range m.wins {
		if counts(g) && !m.banned[g.PlayerID] && !seen[g.PlayerID] {
			best, seen[g.PlayerID] = append(best, g), true
		}
	}
	return best
}

func TestRanksEqualANaiveSort(t *testing.T) {
	// Each check makes dozens of durable commits.
	if checks := flag.Lookup("rapid.checks"); checks.Value.String() == checks.DefValue {
		mustSucceed(t, checks.Value.Set("15"))
	}
	// Scores and times on both sides of each bucket's edge.
	scores := rapid.SampledFrom([]int{1, 9887, 9888, 9990, 9990, 9990, 10_000})
	times := rapid.SampledFrom([]int64{0, 63, 64, 65, 1<<14 - 1, 1 << 14, 1<<22 - 1, 1 << 22, 1 << 38})
	monday := time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC)

	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s, ctx := testdb.Open(t, source), t.Context()
		rapid.Check(t, func(r *rapid.T) {
			level, m := rand.Text(), model{banned: map[int64]bool{}}
			players := make([]int64, 6)
			for i := range players {
				players[i] = mustAddPlayer(t, s)
			}
			player := rapid.IntRange(0, len(players)-1)
			win := func(r *rapid.T) {
				id, at := rand.Text(), monday.UnixMilli()+rapid.Int64Range(-2, 2).Draw(r, "at")
				g := store.Game{ID: id, Log: id, Owner: store.Owner{PlayerID: players[player.Draw(r, "player")]}, Result: store.Result{
					Puzzle: level, ReplayID: id, WinMadeAt: at, WinReceivedAt: at, Score: scores.Draw(r, "score"), Ms: times.Draw(r, "ms"),
				}}
				if _, err := s.SaveGame(ctx, g); !m.banned[g.PlayerID] || !errors.Is(err, store.ErrConflict) {
					mustSucceed(r, err)
					m.wins = append(m.wins, g)
				}
			}
			r.Repeat(map[string]func(*rapid.T){
				"win": win, "win again": win, "win once more": win,
				"remove": func(r *rapid.T) {
					if len(m.wins) == 0 {
						r.Skip()
					}
					i := rapid.IntRange(0, len(m.wins)-1).Draw(r, "win")
					mustSucceed(r, s.RemoveScore(ctx, m.wins[i], store.Actor{}))
					m.wins = slices.Delete(m.wins, i, i+1)
				},
				"ban or unban": func(r *rapid.T) {
					id := players[player.Draw(r, "player")]
					m.banned[id] = !m.banned[id]
					mustSucceed(r, s.SetBanned(ctx, id, m.banned[id], store.Actor{}))
				},
				"delete": func(r *rapid.T) {
					i := player.Draw(r, "player")
					mustSucceed(r, s.DeletePlayer(ctx, players[i], nil))
					mustSucceed(r, store.Step(s.EraseSome).Finish(ctx, players[i]))
					m.wins = slices.DeleteFunc(m.wins, func(g store.Game) bool { return g.PlayerID == players[i] })
					players[i] = mustAddPlayer(t, s)
				},
				"": func(r *rapid.T) {
					checkRanking(r, s, level, m.ranking(func(store.Game) bool { return true }))
					checkRanking(r, s, store.WeekOf(level, monday), m.ranking(func(g store.Game) bool { return g.WinReceivedAt >= monday.UnixMilli() }))
				},
			})
		})
	})
}

func checkRanking(r *rapid.T, s *store.Store, leaderboard string, want []store.Game) {
	entries, err := s.Entries(r.Context(), leaderboard, store.Place{}, false)
	mustSucceed(r, err)
	players, err := s.Players(r.Context(), leaderboard)
	if len(entries) != len(want) || players != len(want) {
		r.Fatalf("%d entries and a count of %d, want %d: %v", len(entries), players, len(want), err)
	}
	for i, g := range want {
		own, err := s.Entry(r.Context(), leaderboard, g.PlayerID)
		if own != entries[i] || own.Rank != i+1 || own.Score != g.Score || own.Ms != g.Ms || own.WinReceivedAt != g.WinReceivedAt {
			r.Fatalf("rank %d: listed %+v, looked up %+v, want %+v: %v", i+1, entries[i], own, g, err)
		}
	}
}

func TestWeeksAreISOWeeksInUTC(t *testing.T) {
	for at, want := range map[time.Time]string{
		time.Date(2027, time.January, 3, 23, 59, 59, 0, time.UTC):               "easy/2026-W53",
		time.Date(2027, time.January, 4, 0, 30, 0, 0, time.FixedZone("", 3600)): "easy/2026-W53",
		time.Date(2027, time.January, 4, 0, 0, 0, 0, time.UTC):                  "easy/2027-W01",
	} {
		if got := store.WeekOf("easy", at); got != want {
			t.Errorf("%v is in %s, want %s", at, got, want)
		}
	}
}
