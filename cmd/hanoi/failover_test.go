package main

import (
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

func hostOf(t *testing.T, source string) string {
	t.Helper()
	u, err := url.Parse(source)
	check(t, err)
	return u.Host
}

func (c *cluster) follow(primary *cluster) *cluster {
	c.t.Helper()
	c.run("follow", primary.source)
	return c.start()
}

func (c *cluster) catchUpWith(primary *cluster) {
	t := c.t
	t.Helper()
	end, db := queryOne[string](t, testdb.Raw(t, primary.source), `SELECT pg_current_wal_flush_lsn()`), testdb.Raw(t, c.source)
	eventually(t, "the standby has caught up", func() bool { return queryOne[bool](t, db, `SELECT pg_last_wal_replay_lsn() >= $1`, end) })
}

func (p *process) becomes(readiness int) {
	p.t.Helper()
	v := newVisitor(p.t)
	eventually(p.t, "/readyz says "+http.StatusText(readiness), func() bool { return v.send(p, "/readyz", nil).status == readiness })
}

// One instance knows both hosts. The other knows one name, which is moved late.
func TestPlayCatchesUpAfterAFailover(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	t.Parallel()
	first := newCluster(t).start()
	second := newCluster(t).follow(first)
	var name link
	byName := startServer(t, name.open(t, first.source))
	byList := startServer(t, strings.Replace(first.source, hostOf(t, first.source), hostOf(t, first.source)+","+hostOf(t, second.source), 1))

	rideOut(byName, func() {
		second.catchUpWith(first)
		first.run("stop")
		byList.becomes(http.StatusServiceUnavailable)
		contains(t, newVisitor(t).get(byList, "/leaderboard/easy"), "No scores yet") // from the standby
		second.run("promote")
		first.follow(second)

		newGuest(byList).win(byList, 500)
		newVisitor(t).get(byList, "/readyz")
		newVisitor(t).get(byName, "/leaderboard/easy")
		newVisitor(t).expect(http.StatusServiceUnavailable, byName, "/readyz", nil)
	}, func() { name.target.Store(hostOf(t, second.source)) })

	// A new instance passes over the standby, and one that knows no other waits there.
	newVisitor(t).get(startServer(t, byList.cmd.Args[2]), "/readyz")
	newVisitor(t).expect(http.StatusServiceUnavailable, startServer(t, first.source), "/readyz", nil)

	// A provider makes a full database read-only under the connections that are open.
	db := testdb.Raw(t, second.source)
	for _, step := range []struct {
		readOnly  string
		readiness int
	}{{"on", http.StatusServiceUnavailable}, {"off", http.StatusOK}} {
		execute(t, db, `ALTER SYSTEM SET default_transaction_read_only = `+step.readOnly)
		execute(t, db, `SELECT pg_reload_conf()`)
		byList.becomes(step.readiness)
	}
}

// Were each pooled connection to time out by itself, recovery would take half a minute.
func TestOneSilenceRetiresEveryConnection(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	t.Parallel()
	source := testdb.Postgres(t)
	var l link
	site := startServer(t, strings.Replace(l.open(t, source), "/test_", ","+hostOf(t, source)+"/test_", 1)+"&connect_timeout=600")
	db := testdb.Raw(t, source)
	blocker, err := db.BeginTx(t.Context(), nil)
	check(t, err)
	_, err = blocker.ExecContext(t.Context(), `LOCK TABLE dailies`)
	check(t, err)
	var readers sync.WaitGroup
	for range 6 {
		v := newVisitor(t)
		readers.Go(func() { _, _ = v.try(site.url+"/daily", nil) }) // only their connections matter
	}
	eventually(t, "the pool has grown", func() bool {
		return queryOne[bool](t, db, `SELECT COUNT(*) >= 6 FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'relation'`)
	})
	check(t, blocker.Rollback())
	readers.Wait()

	l.era.Add(1)
	newVisitor(t).send(site, "/readyz", nil) // meets the silence
	newVisitor(t).get(site, "/readyz")
}

func TestADatabaseMayWakeFromSleep(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	t.Parallel()
	source := testdb.Postgres(t)
	l := link{wake: 3 * time.Second}
	through := l.open(t, source)
	impatient, site := launch(t, "--db", through), startServer(t, through+"&connect_timeout=30")
	impatient.fails(1, "with connect_timeout=SECONDS")

	guest, game := newGuest(site), newScript(300)
	execute(t, testdb.Raw(t, source), `
		SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()`)
	guest.play(site, game, 1)
}
