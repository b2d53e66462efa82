package main

import (
	"context"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

// rideOut plays a game across a time in which the database takes no writes.
func rideOut(site *process, fail, mend func()) {
	t := site.t
	t.Helper()
	ada, game := newPlayer(site, "Ada"), newScript(300)
	ada.play(site, game, 4)
	ada.play(site, game, 1)

	fail()
	for _, inputs := range []int{1, 2, game.left()} { // the page plays on, up to the win
		r := ada.expect(http.StatusServiceUnavailable, site, "/sync", game.next(inputs))
		equal(t, "Retry-After", r.header.Get("Retry-After"), "1")
		equal(t, "acknowledgement or refusal", r.header.Get("Hanoi-Ack")+r.header.Get("Hanoi-Refusal"), "")
	}
	ada.expect(http.StatusServiceUnavailable, site, "/signup", signInForm("Bo", password))
	ada.get(site, "/healthz")

	mend()
	eventually(t, "the game is acknowledged", func() bool {
		return game.accept(ada.send(site, "/sync", game.next(game.left())), game.left()) == nil
	})
	ada.resumes(site, game)
	ada.get(site, "/readyz")
	newPlayer(site, "Bo").win(site, 400)
	equal(t, "ranking", ranking(site), "Ada, Bo")
	site.stop()
}

// A cluster is a PostgreSQL server of one test's own.
type cluster struct {
	t              *testing.T
	folder, source string
}

func newCluster(t *testing.T) *cluster {
	t.Helper()
	if !testdb.HasPostgres() {
		t.Skip("needs PostgreSQL: run scripts/test")
	}
	folder, err := os.MkdirTemp("", "hanoi-cluster") // t.TempDir is closed to the cluster's user
	check(t, err)
	c := &cluster{t: t, folder: folder}
	t.Cleanup(func() {
		defer os.RemoveAll(folder)
		if _, err := os.Stat(filepath.Join(folder, "data", "postmaster.pid")); err == nil {
			c.run("stop")
		}
	})
	return c
}

func (c *cluster) run(command string, args ...string) string {
	c.t.Helper()
	cmd := exec.CommandContext(context.WithoutCancel(c.t.Context()), "../../scripts/postgres", append([]string{command, c.folder}, args...)...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	check(c.t, err)
	return strings.TrimSpace(string(output))
}

func (c *cluster) start() *cluster {
	c.t.Helper()
	c.source = c.run("start")
	return c
}

func TestPlayCatchesUpAfterPostgresRestarts(t *testing.T) {
	t.Parallel()
	db := newCluster(t).start()
	site := startServer(t, db.source)
	rideOut(site, func() {
		db.run("stop")
		newVisitor(t).expect(http.StatusServiceUnavailable, site, "/readyz", nil)
		newVisitor(t).expect(http.StatusServiceUnavailable, site, "/play/easy", nil)
		launch(t, "health", "--addr", site.addr()).fails(1, "not ready")
	}, func() {
		db.start()
		contains(t, launch(t, "health", "--addr", strings.TrimPrefix(site.addr(), "127.0.0.1")).succeeds(), "Ready")
	})
}
