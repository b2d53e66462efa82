package main

import (
	"io/fs"
	"net/http"
	"net/url"
	"testing"

	"github.com/pressly/goose/v3"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
	"github.com/hanoi/hanoi/migrations"
)

func TestTwoInstancesActAsOne(t *testing.T) {
	t.Parallel()
	source := testdb.Postgres(t)
	sites, turn := []*process{startServer(t, source, "--session-limit", "3"), startServer(t, source, "--session-limit", "3")}, 0
	next := func() *process { turn++; return sites[turn%2] }

	ada, game := newGuest(next()), newScript(300)
	for range 5 {
		ada.play(next(), game, 1)
	}
	ada.signUp(next(), "Ada", game.id)
	ada.resumes(next(), game)
	for game.left() > 0 {
		ada.play(next(), game, 1)
	}
	bo := newGuest(next())
	bo.signUp(next(), "Bo")
	bo.win(next(), 200)
	for _, site := range sites {
		equal(t, "ranking", ranking(site), "Bo, Ada")
	}
	const daily = `data-position="(\d+)"`
	equal(t, "daily puzzle", find(t, daily, ada.get(next(), "/daily")), find(t, daily, bo.get(next(), "/daily")))

	phone := newGuest(next())
	phone.expect(http.StatusSeeOther, next(), "/signin", signInForm("Ada", password))
	const owner = `data-owner="(\w+)"`
	equal(t, "signed in on the phone", find(t, owner, phone.get(next(), "/me")) != "guest", true)
	ada.expect(http.StatusSeeOther, next(), "/signout", url.Values{"everywhere": {"1"}})
	for _, site := range sites {
		equal(t, "owner", find(t, owner, phone.get(site, "/me")), "guest")
	}

	forgetful := newGuest(next())
	for range 10 {
		forgetful.expect(http.StatusBadRequest, next(), "/signin", signInForm("Bo", "not the password"))
	}
	newPlayer(next(), "Cy")
	for _, site := range sites {
		forgetful.expect(http.StatusTooManyRequests, site, "/signin", signInForm("Bo", password))
		newGuest(site).expect(http.StatusTooManyRequests, site, "/signup", signInForm("A fourth", password))
	}
}

// installFirstSchema makes the database of an old release, with one player.
func installFirstSchema(t *testing.T, source string) {
	t.Helper()
	dialect, folder := goose.DialectSQLite3, "sqlite"
	if store.IsPostgres(source) {
		dialect, folder = goose.DialectPostgres, "postgres"
	}
	files, err := fs.Sub(migrations.Files, folder)
	check(t, err)
	db := testdb.Raw(t, source)
	provider, err := goose.NewProvider(dialect, db, files)
	check(t, err)
	_, err = provider.UpTo(t.Context(), 1)
	check(t, err)
	execute(t, db, `INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at) VALUES (1, 'Ada', 'ada', '', '', 1)`)
}

func TestInstancesThatStartTogetherMigrateOnce(t *testing.T) {
	t.Parallel()
	files, err := fs.Glob(migrations.Files, "postgres/*.sql")
	check(t, err)
	for name, players := range map[string]int{"empty": 0, "old schema": 1} {
		t.Run(name, func(t *testing.T) {
			source := testdb.Postgres(t)
			if players > 0 {
				installFirstSchema(t, source)
			}
			var sites []*process
			for range 4 {
				sites = append(sites, launch(t, "--db", source))
			}
			for _, site := range sites {
				newGuest(site.serving()).get(site, "/readyz")
			}
			db := testdb.Raw(t, source)
			equal(t, "migrations applied", queryOne[int](t, db, `SELECT COUNT(*) FROM goose_db_version WHERE version_id > 0`), len(files))
			equal(t, "players", queryOne[int](t, db, `SELECT COUNT(*) FROM players`), players)
		})
	}
}

func TestANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		startServer(t, source).stop()
		execute(t, testdb.Raw(t, source), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
		launch(t, "--db", source).fails(1, "run the newer release")
		launch(t, "--db", source, "ban", "Ada").fails(1, "its schema is version 999")
	})
}
