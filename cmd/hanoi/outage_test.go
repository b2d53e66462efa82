package main

import (
	"context"
	"net/http"
	"os"
	"os/exec"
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

func TestPlayCatchesUpAfterPostgresRestarts(t *testing.T) {
	t.Parallel()
	if !testdb.HasPostgres() {
		t.Skip("needs PostgreSQL: run scripts/test")
	}
	folder, err := os.MkdirTemp("", "hanoi-cluster") // t.TempDir is closed to the cluster's user
	check(t, err)
	cluster := func(command string) (string, error) {
		cmd := exec.CommandContext(context.WithoutCancel(t.Context()), "../../scripts/postgres", command, folder)
		cmd.Stderr = os.Stderr
		output, err := cmd.Output()
		return strings.TrimSpace(string(output)), err
	}
	t.Cleanup(func() {
		_, err := cluster("stop")
		check(t, err, os.RemoveAll(folder))
	})
	source, err := cluster("start")
	check(t, err)

	site := startServer(t, source)
	rideOut(site, func() {
		_, err := cluster("stop")
		check(t, err)
		newVisitor(t).expect(http.StatusServiceUnavailable, site, "/readyz", nil)
		newVisitor(t).expect(http.StatusServiceUnavailable, site, "/play/easy", nil)
	}, func() {
		_, err := cluster("start")
		check(t, err)
	})
}
