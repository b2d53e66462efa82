package main

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jmoiron/sqlx"

	"github.com/hanoi/hanoi/internal/testdb"
)

// populate gives a site a player, games and a daily, and returns a check that a site has them.
func populate(site *process) (isWhole func(*process)) {
	t := site.t
	t.Helper()
	zoe, guest, long := newPlayer(site, `Zoë \N 塔`), newGuest(site), newScript(1234)
	review := zoe.win(site, 300)
	zoe.get(site, "/daily")
	long.log = strings.Repeat("12u", 200)
	guest.play(site, long, 500)
	guest.play(site, long, 1)
	class := teach(site, zoe)
	return func(site *process) {
		t.Helper()
		contains(t, zoe.get(site, class), "Done in 1 move")
		equal(t, "ranking", ranking(site), `Zoë \N 塔`)
		contains(t, zoe.get(site, "/me"), review)
		guest.resumes(site, long)
		guest.play(site, long, 1)
		newGuest(site).expect(http.StatusSeeOther, site, "/signin", signInForm(`zoë \n 塔`, password))
	}
}

// teach fills every table of a class, and returns its address.
func teach(site *process, teacher *visitor) string {
	class := teacher.expect(http.StatusSeeOther, site, "/classes", url.Values{"name": {"Year 5"}}).header.Get("Location")
	teacher.expect(http.StatusSeeOther, site, class, url.Values{"puzzle": {"tower-1"}})
	found := regexp.MustCompile(`(?s)id="join-code"[^>]*>([^<]+).*?href="/tasks/(\d+)`).FindStringSubmatch(teacher.get(site, class))
	pupil := newGuest(site)
	pupil.expect(http.StatusSeeOther, site, "/join/"+found[1], url.Values{"name": {"Ana"}})
	pupil.expect(http.StatusOK, site, "/sync", url.Values{
		"game": {"won-by-a-pupil-00001"}, "puzzle": {"task/" + found[2]}, "offset": {"0"}, "inputs": {"13"}, "times": {"0 900"},
	})
	pupil.expect(http.StatusSeeOther, site, "/not-you", url.Values{})
	return class
}

// contents returns a table's rows in a form that both databases share.
func contents(t *testing.T, source, table string) string {
	t.Helper()
	rows, err := sqlx.NewDb(testdb.Raw(t, source), "").QueryxContext(t.Context(), `SELECT * FROM `+table)
	check(t, err)
	var lines []string
	for rows.Next() {
		row := map[string]any{}
		check(t, rows.MapScan(row))
		lines = append(lines, strings.NewReplacer(":true", ":1", ":false", ":0").Replace(fmt.Sprint(row)))
	}
	check(t, rows.Err(), rows.Close())
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func sameContents(t *testing.T, source, target string) {
	t.Helper()
	tables := queryOne[string](t, testdb.Raw(t, source), `
		SELECT group_concat(name, ' ') FROM pragma_table_list
		WHERE schema = 'main' AND name NOT LIKE 'sqlite_%' AND name <> 'goose_db_version'`)
	for table := range strings.FieldsSeq(tables) {
		equal(t, table, contents(t, target, table), contents(t, source, table))
	}
}

func TestABackupRestoresWhole(t *testing.T) {
	t.Parallel()
	source, backup := testdb.SQLite(t), filepath.Join(t.TempDir(), "Monday's backup?.db")
	isWhole := populate(startServer(t, source))
	contains(t, launch(t, "--db", source, "backup", backup).succeeds(), "Backed up to "+backup)
	isPrivate(t, backup)
	launch(t, "--db", source, "backup", backup).fails(1, "name a new file")
	sameContents(t, source, backup)
	isWhole(startServer(t, backup))
}

func TestABackupUnderLoadIsConsistent(t *testing.T) {
	t.Parallel()
	source, backup := testdb.SQLite(t), testdb.SQLite(t)
	site := startServer(t, source, "--rate-limit", "1000000")
	ada := &racer{newPlayer(site, "Ada"), "Ada", []*script{newScript(60_000)}}
	var acks atomic.Int64
	var racing sync.WaitGroup
	racing.Go(func() { ada.race(site, &acks) })
	eventually(t, "the load is under way", func() bool { return acks.Load() > 50 })
	before := acks.Load()
	launch(t, "backup", backup, "--db", source).succeeds()
	site.stop()
	racing.Wait()

	db := testdb.Raw(t, backup)
	equal(t, "integrity", queryOne[string](t, db, `PRAGMA integrity_check`), "ok")
	if inputs := queryOne[int64](t, db, `SELECT SUM(LENGTH(log)) FROM games`); inputs < before {
		t.Errorf("the backup has %d inputs, and %d were acknowledged before it began", inputs, before)
	}
	ada.audit(db, len(ada.games))
}

func TestABackupLeavesAnOldSchemaAsItIs(t *testing.T) {
	t.Parallel()
	source, backup := testdb.SQLite(t), testdb.SQLite(t)
	installFirstSchema(t, source)
	launch(t, "--db", source, "backup", backup).succeeds()
	for _, path := range []string{source, backup} {
		equal(t, "version", queryOne[int](t, testdb.Raw(t, path), `SELECT MAX(version_id) FROM goose_db_version`), 1)
	}
}

func TestAStoppedServersFileIsWholeWithoutItsLog(t *testing.T) {
	t.Parallel()
	source, moved := testdb.SQLite(t), testdb.SQLite(t)
	site := startServer(t, source)
	queryOne[int](t, testdb.Raw(t, source), `SELECT COUNT(*) FROM players`) // this connection keeps the log in place
	newPlayer(site, "Ada")
	site.stop()
	check(t, os.Rename(source, moved))
	equal(t, "players", queryOne[int](t, testdb.Raw(t, moved), `SELECT COUNT(*) FROM players`), 1)
}

func TestAFailedBackupLeavesNoFile(t *testing.T) {
	t.Parallel()
	source, backup := testdb.SQLite(t), testdb.SQLite(t)
	startServer(t, source).stop()
	db := testdb.Raw(t, source)
	execute(t, db, `PRAGMA wal_checkpoint(TRUNCATE)`) // a page in the log would hide the damage
	page := queryOne[int64](t, db, `SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size WHERE name = 'dailies'`)
	file, err := os.OpenFile(source, os.O_WRONLY, 0)
	check(t, err)
	_, err = file.WriteAt([]byte("damage"), page)
	check(t, err, file.Close())
	launch(t, "--db", source, "backup", backup).fails(1, "no backup was made")
	_, err = os.Stat(backup)
	equal(t, "the backup is missing", os.IsNotExist(err), true)
}

func TestCopyMovesEverything(t *testing.T) {
	t.Parallel()
	source, target := testdb.SQLite(t), testdb.Postgres(t)
	isWhole := populate(startServer(t, source))
	contains(t, launch(t, "--db", source, "copy", target).succeeds(), "Copied ")
	sameContents(t, source, target)
	isWhole(startServer(t, target))
}

func TestCopyRefusesATargetWithData(t *testing.T) {
	t.Parallel()
	source, target := testdb.SQLite(t), testdb.Postgres(t)
	populate(startServer(t, source))
	site := startServer(t, target)
	newVisitor(t).get(site, "/daily") // its one row is in the last table to be copied
	launch(t, "--db", source, "copy", target).fails(1, "nothing was copied")
	equal(t, "players", contents(t, target, "players"), "")
}
