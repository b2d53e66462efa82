package store_test

import (
	"crypto/rand"
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

func mustSucceed(t interface{ Fatal(...any) }, err error) {
	if err != nil {
		t.Fatal(err)
	}
}

func mustRun(t *testing.T, source, statements string) {
	t.Helper()
	_, err := testdb.Raw(t, source).ExecContext(t.Context(), statements)
	mustSucceed(t, err)
}

func mustAddPlayer(t *testing.T, s *store.Store) int64 {
	name := rand.Text()
	mustSucceed(t, s.CreatePlayer(t.Context(), store.Player{Name: name, NameKey: name}, store.SignIn{Rotation: store.Rotation{From: name, To: name}}))
	player, err := s.PlayerNamed(t.Context(), name)
	mustSucceed(t, err)
	return player.ID
}

func mustBegin(t *testing.T, s *store.Store, id string) store.Game {
	g, err := s.SaveGame(t.Context(), store.Game{ID: id, Owner: store.Owner{PlayerID: mustAddPlayer(t, s)}, Result: store.Result{Puzzle: "easy"}})
	mustSucceed(t, err)
	return *g
}

// failWhen makes the database itself refuse some writes.
func failWhen(t *testing.T, source, event, condition, sqliteAction string) {
	if store.IsPostgres(source) {
		mustRun(t, source, `CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN RAISE ''refused''; END' LANGUAGE plpgsql;
			CREATE TRIGGER fail BEFORE `+event+` FOR EACH ROW WHEN (`+condition+`) EXECUTE FUNCTION fail()`)
		return
	}
	mustRun(t, source, `CREATE TRIGGER fail BEFORE `+event+` WHEN `+condition+` BEGIN SELECT RAISE(`+sqliteAction+`, 'refused'); END`)
}

// A save is a write, and what must come of it.
type save struct {
	store.Game
	wantErr error
	wantLog string
}

func checkSaves(t *testing.T, s *store.Store, together func(...func()), saves []save) {
	t.Helper()
	errs, calls := make([]error, len(saves)), make([]func(), len(saves))
	for i := range saves {
		calls[i] = func() { _, errs[i] = s.SaveGame(t.Context(), saves[i].Game) }
	}
	together(calls...)
	for i, save := range saves {
		stored, err := s.Game(t.Context(), save.ID)
		mustSucceed(t, err)
		if !errors.Is(errs[i], save.wantErr) || stored.Log != save.wantLog {
			t.Errorf("write %d: %v and log %q, want %v and %q", i, errs[i], stored.Log, save.wantErr, save.wantLog)
		}
	}
}

func clicked(g store.Game, input string) store.Game {
	g.AddInputs(input, []int64{0})
	return g
}

func TestClicksThatShareAStatement(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		a, b, stale := mustBegin(t, s, "a"), mustBegin(t, s, "b"), mustBegin(t, s, "stale")
		stale.Version++
		checkSaves(t, s, s.InOneCommit, []save{
			{clicked(a, "1"), nil, "1"},
			{clicked(a, "2"), store.ErrConflict, "1"},
			{clicked(stale, "1"), store.ErrConflict, ""},
			{clicked(b, "3"), nil, "3"},
			{clicked(a, "3"), store.ErrConflict, "1"},
		})

		failWhen(t, source, "UPDATE ON games", "NEW.id = 'bad'", "ABORT")
		checkSaves(t, s, s.InOneCommit, []save{
			{clicked(mustBegin(t, s, "before"), "1"), nil, "1"},
			{clicked(mustBegin(t, s, "bad"), "1"), store.ErrUnavailable, ""},
			{clicked(mustBegin(t, s, "after"), "2"), nil, "2"},
		})
	})
}

// ABORT fails one statement. ROLLBACK ends the whole transaction, as a full disk can.
func TestWinsThatShareACommit(t *testing.T) {
	for _, action := range []string{"ABORT", "ROLLBACK"} {
		t.Run(action, func(t *testing.T) {
			source := testdb.SQLite(t)
			s := testdb.Open(t, source)
			win := func(id string) store.Game {
				g := clicked(mustBegin(t, s, id), "1")
				g.WinMadeAt, g.WinReceivedAt, g.ReplayID, g.Score = 1, 1, id, 9000
				return g
			}
			failWhen(t, source, "INSERT ON entries", "NEW.replay_id = 'bad'", action)
			checkSaves(t, s, s.InOneCommit, []save{{win("before"), nil, "1"}, {win("bad"), store.ErrUnavailable, ""}, {win("after"), nil, "1"}})
			if players, err := s.Players(t.Context(), "easy"); players != 2 {
				t.Errorf("%d players are ranked, want 2: %v", players, err)
			}
		})
	}
}

func TestSweepTakesOnlyWhatIsStale(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s, now := testdb.Open(t, source), time.Date(2026, time.June, 1, 0, 0, 0, 0, time.UTC)
		ms, longAgo := now.UnixMilli(), now.AddDate(0, 0, -91).UnixMilli()
		const many = `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450) `
		mustRun(t, source, fmt.Sprintf(many+`INSERT INTO sessions (id, token_hash, expires_at) SELECT i, 't' || i, %d + i / 450 FROM n;`+
			many+`INSERT INTO throttles SELECT 'k' || i, 1, %[1]d + i / 401 FROM n`, ms))
		expired, live, player := store.Owner{SessionID: 1}, store.Owner{SessionID: 450}, store.Owner{PlayerID: mustAddPlayer(t, s)}
		games := map[store.Game]bool{
			{ID: "of an expired session", Owner: expired, CreatedAt: ms, PlayedAt: ms}:                                  false,
			{ID: "abandoned", Owner: player, CreatedAt: longAgo, PlayedAt: longAgo}:                                     false,
			{ID: "still played", Owner: live, CreatedAt: longAgo, PlayedAt: ms}:                                         true,
			{ID: "just uploaded", Owner: live, CreatedAt: ms, PlayedAt: longAgo}:                                        true,
			{ID: "won", Owner: player, CreatedAt: 1, PlayedAt: 1, Result: store.Result{WinMadeAt: 1, WinReceivedAt: 1}}: true,
		}
		for g := range games {
			_, err := s.SaveGame(t.Context(), g)
			mustSucceed(t, err)
		}

		// The player's session is stale too.
		for _, want := range []store.Swept{{Sessions: 449 + 1, Games: 2}, {}} {
			if swept, err := s.Sweep(t.Context(), now); swept != want || err != nil {
				t.Errorf("swept %+v, want %+v: %v", swept, want, err)
			}
		}
		if left := countRows(t, source, "throttles"); left != 50 {
			t.Errorf("%d throttles are left, want 50", left)
		}
		for g, kept := range games {
			if _, err := s.Game(t.Context(), g.ID); (err == nil) != kept {
				t.Errorf("game %q: %v, want kept = %t", g.ID, err, kept)
			}
		}
	})
}

func TestSweepCommitsBatchByBatch(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		mustRun(t, source, `WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 450)
			INSERT INTO throttles SELECT 'k' || i, 1, i FROM n`)
		failWhen(t, source, "DELETE ON throttles", "OLD.ends_at = 450", "ABORT")
		_, err := s.Sweep(t.Context(), time.UnixMilli(450))
		if left := countRows(t, source, "throttles"); left != 50 || !errors.Is(err, store.ErrUnavailable) {
			t.Errorf("%d are left, %v; want the two batches before the failure gone", left, err)
		}
	})
}

func countRows(t *testing.T, source, table string) (n int) {
	t.Helper()
	mustSucceed(t, testdb.Raw(t, source).QueryRowContext(t.Context(), "SELECT COUNT(*) FROM "+table).Scan(&n))
	return n
}
