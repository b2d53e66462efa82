package main

import (
	"database/sql"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

// A racer wins game after game, each faster than the last, so that every win changes the leaderboard.
type racer struct {
	*visitor
	name  string
	games []*script
}

func (r *racer) current() *script { return r.games[len(r.games)-1] }

// race sends one input a request until the server is gone. As a page does, it
// begins with whatever was last sent and not acknowledged.
func (r *racer) race(site *process, acks *atomic.Int64) {
	for {
		if r.current().left() == 0 {
			r.games = append(r.games, newScript(r.current().pace-1))
		}
		answer, err := r.try(site.url+"/sync", r.current().next(1))
		if err != nil {
			return
		}
		if answer.status == http.StatusServiceUnavailable {
			continue // a busy disk
		}
		if err := r.current().accept(answer, 1); err != nil {
			r.t.Error(err)
			return
		}
		acks.Add(1)
	}
}

// audit allows the one input that was in flight, and no other difference.
func (r *racer) audit(db *sql.DB, from int) {
	r.t.Helper()
	for _, s := range r.games[from:] {
		log := queryOne[string](r.t, db, `SELECT COALESCE(MAX(log), '') FROM games WHERE id = $1`, s.id)
		if !strings.HasPrefix(s.log, log) || len(log) < s.acked || len(log) > s.acked+1 {
			r.t.Fatalf("%q was acknowledged, and %q is stored", s.log[:s.acked], log)
		}
	}
	// One statement sees one moment, even if PostgreSQL is still committing for the dead process.
	equal(r.t, "a win and its entry commit together", true, queryOne[bool](r.t, db, `
		SELECT COALESCE((SELECT replay_id FROM games WHERE player_id = players.id AND log = $1 ORDER BY ms LIMIT 1), '')
			= COALESCE((SELECT replay_id FROM entries WHERE player_id = players.id AND leaderboard = 'easy'), '')
		FROM players WHERE name = $2`, perfectEasy, r.name))
}

func TestNothingAcknowledgedIsLostToAKill(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		start := func() *process { return startServer(t, source, "--rate-limit", "1000000") }
		site, racers := start(), make([]*racer, 8)
		for i := range racers {
			name := "racer " + strconv.Itoa(i)
			racers[i] = &racer{newPlayer(site, name), name, []*script{newScript(60_000)}}
		}
		for round := range int64(20) {
			var acks atomic.Int64
			var racing sync.WaitGroup
			audited := map[*racer]int{}
			for _, r := range racers {
				audited[r] = len(r.games) - 1
				racing.Go(func() { r.race(site, &acks) })
			}
			eventually(t, "the load is under way", func() bool { return acks.Load() >= 240+7*round || t.Failed() })
			site.kill()
			racing.Wait()
			site = start()
			db := testdb.Raw(t, source)
			for _, r := range racers {
				r.audit(db, audited[r])
			}
			check(t, db.Close()) // an open connection would spare SQLite its recovery from the next kill
		}

		db, games := testdb.Raw(t, source), 0
		for _, r := range racers {
			r.play(site, r.current(), r.current().left())
			r.resumes(site, r.current())
			r.audit(db, 0)
			games += len(r.games)
		}
		equal(t, "games", queryOne[int](t, db, `SELECT COUNT(*) FROM games`), games)
		equal(t, "scores", queryOne[int](t, db, `SELECT COUNT(*) FROM games WHERE score > 0 AND unranked = ''`), games)
		contains(t, racers[0].get(site, "/leaderboard/easy"), "8 players")
		equal(t, "counts that disagree with the entries", 0, queryOne[int](t, db, `
			SELECT COUNT(*) FROM entry_counts AS c WHERE players <> (
				SELECT COUNT(*) FROM entries WHERE leaderboard = c.leaderboard AND sort_key >> c.shift = c.prefix)`))
	})
}

func TestAGameSurvivesARestart(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		site, game := startServer(t, source), newScript(300)
		guest := newGuest(site)
		guest.play(site, game, 5)
		site.stop()

		site = startServer(t, source)
		guest.resumes(site, game)
		contains(t, guest.play(site, game, game.left()), `data-stars="3"`)
	})
}
