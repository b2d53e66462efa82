package play

import (
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/store"
)

// refused reports whether there is an error, which must be one that a player can read.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if err != nil && (len(problem.All(err)) == 0 || !utf8.ValidString(err.Error()) || strings.ContainsRune(err.Error(), 0)) {
		t.Fatalf("not a readable problem: %q", err)
	}
	return err != nil
}

func FuzzUpload(f *testing.F) {
	f.Add("1213132", "0 100 200 300 400 500 600", int64(900))
	f.Add("121323u1", "0 1 2 3 4 5 6 7", int64(0))
	f.Add("u31u", "0 0 0 315360000000", int64(-1))
	f.Add("19", "0 9223372036854775807", int64(5))
	f.Add("1\x002", "0 -1 x", int64(5))
	s := New(nil, func() time.Time { return puzzle.FirstDay })
	puzzle, err := puzzle.Practice(puzzle.Setup{Disks: "2"})
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, inputs, text string, age int64) {
		times, err := ParseTimes(text)
		if refused(t, err) {
			return
		}
		if again, _ := ParseTimes(FormatTimes(times)); !slices.Equal(again, times) {
			t.Fatalf("%v came back as %v", times, again)
		}
		u := Upload{GameRef: GameRef{ID: NewGameID()}, Inputs: inputs, Times: times, Age: age}
		table, err := s.replayStored(puzzle, s.unstored(u.ID, puzzle))
		if err != nil {
			t.Fatal(err)
		}
		if refused(t, u.validate()) || refused(t, s.extend(t.Context(), table, u, 0)) {
			return
		}
		g := table.Stored
		replayed, err := game.Replay(puzzle.Puzzle, g.Log)
		if err != nil || replayed.Won() != g.Won() || !strings.HasPrefix(inputs, g.Log) || !g.Won() && g.Log != inputs {
			t.Fatalf("%q was kept as %+v: %v", inputs, g, err)
		}
		if strings.Contains(g.RecentGaps, "-") || g.Ms > maxMs || g.PlayedAt <= 0 || g.Won() && (g.Score < 1 || g.Score > game.BaseScore) {
			t.Fatalf("times %v and age %d were kept as %+v", times, age, g)
		}
	})
}

func FuzzLeaderboardCursor(f *testing.F) {
	for _, seed := range []string{"", "1.2.3", "7fffffffffffffff.0.0", "8000000000000000.0.0", "-1.2.3", "1.2", "1.2.3.4"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		place, err := parsePlace(cursor)
		if refused(t, err) {
			return
		}
		if again, err := parsePlace(formatPlace(place)); again != place || err != nil {
			t.Fatalf("%+v came back as %+v, %v", place, again, err)
		}
	})
}

func FuzzHistoryCursor(f *testing.F) {
	for _, seed := range []string{"", "1a.abcdefghijklmnop", "1a.abcdefgh\x00jklmnop", "-1.abcdefghijklmnop", "1a"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cursor string) {
		moment, err := parseMoment(cursor)
		unsafe := strings.ContainsFunc(moment.ReplayID, func(r rune) bool { return r <= ' ' || r > '~' })
		if !refused(t, err) && (moment.WinMadeAt < 0 || unsafe) {
			t.Fatalf("%q would reach the database as %+v", cursor, moment)
		}
	})
}

func TestAverageDropsBestAndWorst(t *testing.T) {
	var record LevelRecord
	for _, ms := range []int64{4000, 1000, 9000, 9000, 2000, 500} {
		record.Recent = append(record.Recent, store.Result{Ms: ms})
	}
	if five, twelve := record.Average(5), record.Average(12); five != 5000 || twelve != 0 {
		t.Errorf("averages of 5 and 12 = %d and %d, want 5000 and none", five, twelve)
	}
}
