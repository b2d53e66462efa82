package store_test

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/ranking"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

var recordEnds = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)

func number(t *testing.T, source, query string) (n int64) {
	t.Helper()
	mustSucceed(t, testdb.Raw(t, source).QueryRowContext(t.Context(), query).Scan(&n))
	return n
}

func expectNumber(t *testing.T, source, query string, want int64) {
	t.Helper()
	if got := number(t, source, query); got != want {
		t.Errorf("%s = %d, want %d", query, got, want)
	}
}

// expectTotals compares a player's totals with a count of their games.
func expectTotals(t *testing.T, s *store.Store, source string, player int64, games int) {
	t.Helper()
	from := fmt.Sprintf(`, 0) FROM games WHERE player_id = %d AND puzzle = 'easy' AND finished_at > 0 AND unranked = ''`, player)
	want := store.Totals{
		Games: games, FewestMoves: int(number(t, source, `SELECT COALESCE(MIN(moves)`+from)), FastestMs: number(t, source, `SELECT COALESCE(MIN(ms)`+from),
	}
	if got, err := s.Totals(t.Context(), player, "easy"); got != want || err != nil {
		t.Errorf("totals = %+v, %v; want %+v", got, err, want)
	}
}

func mustRemove(t *testing.T, s *store.Store, id string) {
	t.Helper()
	g, err := s.Game(t.Context(), id)
	mustSucceed(t, err)
	mustSucceed(t, s.RemoveScore(t.Context(), *g, store.Actor{}))
}

func mustSweep(t *testing.T, s *store.Store) {
	t.Helper()
	_, err := s.Sweep(t.Context(), time.UnixMilli(0).Add(-time.Hour))
	mustSucceed(t, err)
}

func stopFailing(t *testing.T, source string) {
	if store.IsPostgres(source) {
		mustRun(t, source, `DROP FUNCTION fail CASCADE`)
	} else {
		mustRun(t, source, `DROP TRIGGER fail`)
	}
}

func TestTotalsFollowEveryChange(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		restoreSchemaDump(t, source, 3)
		s := testdb.Upgrade(t, source)
		zoe := number(t, source, `SELECT id FROM players`)
		expectTotals(t, s, source, zoe, 1)

		win := func(id string, moves int, ms int64, unranked ranking.Reason, inOneRequest bool) {
			g := &store.Game{ID: id, Owner: store.Owner{PlayerID: zoe}, Log: id, Result: store.Result{Puzzle: "easy"}}
			var err error
			if !inOneRequest {
				g, err = s.SaveGame(t.Context(), *g)
				mustSucceed(t, err)
			}
			g.WinMadeAt, g.WinReceivedAt, g.ReplayID, g.Moves, g.Ms, g.Unranked = 1, 1, id, moves, ms, unranked
			_, err = s.SaveGame(t.Context(), *g)
			mustSucceed(t, err)
		}
		win("fastest", 20, 3000, "", true)
		win("shortest", 14, 50_000, "", false)
		win("hinted", 1, 1, ranking.Assisted, false)
		expectTotals(t, s, source, zoe, 3)
		for _, step := range []struct {
			removed string
			left    int
		}{{"hinted", 3}, {"fastest", 2}, {"fastest", 2}, {"shortest", 1}} {
			mustRemove(t, s, step.removed)
			expectTotals(t, s, source, zoe, step.left)
		}

		// The released build adopts like this, and may still be running.
		guest := store.Owner{SessionID: number(t, source, `SELECT MAX(session_id) FROM games`)}
		testdb.Record{Owner: guest, Prefix: "guest", Games: 5, Latest: recordEnds}.Load(t, testdb.Raw(t, source))
		mustRun(t, source, fmt.Sprintf(`UPDATE games SET player_id = %d, session_id = NULL WHERE session_id = %d`, zoe, guest.SessionID))
		expectTotals(t, s, source, zoe, 6)
	})
}

func TestABanAndAnUnbanSurviveACrash(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s, ctx := testdb.Open(t, source), t.Context()
		player := mustAddPlayer(t, s)
		testdb.Record{Owner: store.Owner{PlayerID: player}, Prefix: "g", Games: 700, Latest: recordEnds, Every: 24 * time.Hour}.Load(t, testdb.Raw(t, source))
		mustSucceed(t, s.SetBanned(ctx, player, true, store.Actor{}))
		const leaderboards = 1 + 101 // all time, and each week
		fastest := number(t, source, `SELECT MIN(ms) FROM games`)

		failWhen(t, source, "INSERT ON entries", "NEW.leaderboard = 'easy/2024-W20'", "ABORT")
		if err := s.SetBanned(ctx, player, false, store.Actor{}); !errors.Is(err, store.ErrUnavailable) {
			t.Fatal("the unban was not cut short:", err)
		}
		if entries := number(t, source, `SELECT COUNT(*) FROM entries`); entries == 0 || entries == leaderboards {
			t.Errorf("%d entries were committed before the failure", entries)
		}
		if halfDone, err := s.IsReranking(ctx, player); !halfDone {
			t.Error("an unban that was cut short passes for done:", err)
		}
		stopFailing(t, source)
		mustSweep(t, s)
		expectNumber(t, source, `SELECT COUNT(*) FROM entries`, leaderboards)
		expectNumber(t, source, `SELECT SUM(players) FROM entry_counts`, 6*leaderboards)
		if entry, err := s.Entry(ctx, "easy", player); entry.Ms != fastest || entry.Rank != 1 {
			t.Errorf("entry = %+v, %v; want %d ms", entry, err, fastest)
		}

		failWhen(t, source, "DELETE ON entries", "OLD.leaderboard = 'easy/2026-W10'", "ABORT")
		if err := s.SetBanned(ctx, player, true, store.Actor{}); !errors.Is(err, store.ErrUnavailable) {
			t.Fatal("the ban was not cut short:", err)
		}
		if entries, err := s.Entries(ctx, "easy/2026-W10", store.Place{}, false); len(entries) != 0 || err != nil {
			t.Errorf("a banned player shows: %+v, %v", entries, err)
		}
		if players, err := s.Players(ctx, "easy/2026-W10"); players != 0 || err != nil {
			t.Errorf("a banned player is counted: %d, %v", players, err)
		}
		stopFailing(t, source)
		mustSweep(t, s)
		for _, table := range []string{"entries", "entry_counts", "reranks"} {
			expectNumber(t, source, `SELECT COUNT(*) FROM `+table, 0)
		}
	})
}

func TestAScoreWithManyCopiesIsRemovedInSteps(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s, ctx := testdb.Open(t, source), t.Context()
		player := mustAddPlayer(t, s)
		// The copies reach back over four weeks. Only in this week is there another game.
		testdb.Record{
			Owner: store.Owner{PlayerID: player}, Prefix: "g", Games: 500, Latest: recordEnds, Every: time.Hour,
			Ms: `CASE WHEN i = 3 THEN 5001 ELSE 5000 END`,
		}.Load(t, testdb.Raw(t, source))
		mustSucceed(t, s.SetBanned(ctx, player, true, store.Actor{}))
		mustSucceed(t, s.SetBanned(ctx, player, false, store.Actor{})) // which enters the loaded games
		expectNumber(t, source, `SELECT COUNT(*) FROM entries`, 1+4)

		failWhen(t, source, "UPDATE ON games", "NEW.id = 'g2'", "ABORT")
		g, err := s.Game(ctx, "g1")
		mustSucceed(t, err)
		if err := s.RemoveScore(ctx, *g, store.Actor{}); !errors.Is(err, store.ErrUnavailable) {
			t.Fatal("the removal was not cut short:", err)
		}
		expectNumber(t, source, `SELECT COUNT(*) FROM games WHERE unranked = 'removed'`, 1+400)
		stopFailing(t, source)
		mustSweep(t, s)
		expectTotals(t, s, source, player, 1)
		expectNumber(t, source, `SELECT COUNT(*) FROM entries`, 2)
		expectNumber(t, source, `SELECT COUNT(*) FROM entries WHERE replay_id = 'g3' AND leaderboard IN ('easy', 'easy/2026-W10')`, 2)
		expectNumber(t, source, `SELECT SUM(players) FROM entry_counts`, 6*2)
	})
}

func TestTheSweepAlwaysAdvances(t *testing.T) {
	for name, record := range map[string]struct {
		games, leftAtMost int64
		log               string
	}{"many games": {1000, 200, ""}, "long games": {30, 5, `'` + strings.Repeat("1", 20_000) + `'`}} {
		t.Run(name, func(t *testing.T) {
			testdb.EachMigrated(t, func(t *testing.T, source string) {
				s := testdb.Open(t, source)
				mustRun(t, source, fmt.Sprintf(`INSERT INTO sessions (id, token_hash, expires_at) VALUES (1, 'huge', 1), (2, 'live', %d);
					INSERT INTO throttles (key_hash, attempts, ends_at) VALUES ('spent', 1, 1)`, int64(math.MaxInt64)))
				db := testdb.Raw(t, source)
				testdb.Record{Owner: store.Owner{SessionID: 1}, Prefix: "g", Games: int(record.games), Latest: recordEnds, Log: record.log}.Load(t, db)
				testdb.Record{Owner: store.Owner{SessionID: 2}, Prefix: "kept", Games: 1, Latest: recordEnds}.Load(t, db)

				// Whichever game goes last fails, as a statement that times out does.
				failOnTheLastGame(t, source)
				if _, err := s.Sweep(t.Context(), recordEnds); !errors.Is(err, store.ErrUnavailable) {
					t.Fatal("the sweep was not cut short:", err)
				}
				if left := number(t, source, `SELECT COUNT(*) FROM games WHERE session_id = 1`); left > record.leftAtMost {
					t.Errorf("one step took %d games", left)
				}
				expectNumber(t, source, `SELECT COUNT(*) FROM throttles`, 0)
				stopFailing(t, source)
				_, err := s.Sweep(t.Context(), recordEnds)
				mustSucceed(t, err)
				expectNumber(t, source, `SELECT SUM(id) FROM sessions`, 2)
				expectNumber(t, source, `SELECT SUM(session_id) FROM games`, 2)
			})
		})
	}
}

func failOnTheLastGame(t *testing.T, source string) {
	const noneLeft = `NOT EXISTS (SELECT 1 FROM games WHERE session_id = 1)`
	if store.IsPostgres(source) {
		mustRun(t, source, `CREATE FUNCTION fail() RETURNS trigger AS 'BEGIN IF `+noneLeft+` THEN RAISE ''refused''; END IF; RETURN NULL; END' LANGUAGE plpgsql;
			CREATE TRIGGER fail AFTER DELETE ON games FOR EACH STATEMENT EXECUTE FUNCTION fail()`)
		return
	}
	mustRun(t, source, `CREATE TRIGGER fail AFTER DELETE ON games WHEN `+noneLeft+` BEGIN SELECT RAISE(ABORT, 'refused'); END`)
}

func TestADayIsSolvedByAnyTryThatWasInTime(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		owner := store.Owner{PlayerID: mustAddPlayer(t, s)}
		// Two tries a day: in time twice, late twice, late and then adopted from in time, and outside the range.
		testdb.Record{
			Owner: owner, Prefix: "g", Games: 8, Latest: recordEnds, Puzzle: `'daily/2026-03-0' || ((i + 1) / 2)`,
			Unranked: `CASE WHEN i IN (3, 4, 5) THEN 'day-closed' WHEN i IN (2, 6) THEN 'not-first' ELSE '' END`,
		}.Load(t, testdb.Raw(t, source))
		solved, err := s.SolvedInTime(t.Context(), owner, "daily/2026-03-01", "daily/2026-03-03")
		if !maps.Equal(solved, map[string]bool{"daily/2026-03-01": true, "daily/2026-03-03": true}) || err != nil {
			t.Errorf("solved %v, %v", solved, err)
		}
	})
}

func TestAGameWithManyCopiesLoadsFewOfThem(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		open := mustBegin(t, s, "open")
		testdb.Record{Owner: open.Owner, Prefix: "copy", Games: 500, Latest: recordEnds}.Load(t, testdb.Raw(t, source))
		mustRun(t, source, `UPDATE games SET origin = 'open' WHERE id <> 'open'`)
		if relatives, err := s.Relatives(t.Context(), open.Owner); len(relatives) != 200 || err != nil {
			t.Errorf("%d relatives, want 200: %v", len(relatives), err)
		}
	})
}
