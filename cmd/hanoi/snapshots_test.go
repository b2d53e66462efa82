package main

import (
	"bytes"
	"log/slog"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestADailySnapshotIsRestoredAndWhatItReplacesIsKept(t *testing.T) {
	t.Parallel()
	source, folder := testdb.SQLite(t), filepath.Join(t.TempDir(), "new", "backups")
	site := startServer(t, source)
	newPlayer(site, "Ada").win(site, 300)
	site.stop()
	site = startServer(t, source, "--backups", folder, "--metrics-addr", "127.0.0.1:0")
	site.logs("wrote the daily backup")
	snapshot := find(t, `"file":"([^"]+)"`, site.stderr.String())
	isPrivate(t, snapshot)
	eventually(t, "the metric has its time", func() bool {
		return regexp.MustCompile(`hanoi_backup_last_success_timestamp_seconds [1-9]`).MatchString(site.metrics())
	})

	newPlayer(site, "Bo").win(site, 200)
	launch(t, "--db", source, "restore", snapshot).fails(1, "stop the server")
	newPlayer(site, "Cy").win(site, 900)
	site.kill() // which leaves the latest games in the log

	kept := find(t, `days: (.+)`, launch(t, "--db", source, "restore", snapshot).succeeds())
	again := find(t, `days: (.+)`, launch(t, "--db", source, "restore", snapshot).succeeds())
	isPrivate(t, source)
	site = startServer(t, source)
	equal(t, "the restored ranking", ranking(site), "Ada")
	site.stop()
	launch(t, "--db", source, "restore", kept).succeeds()
	equal(t, "the ranking that was replaced", ranking(startServer(t, source)), "Bo, Ada, Cy")

	check(t, os.Chtimes(kept, time.Time{}, time.Now().AddDate(0, 0, -keptBackupDays-1)))
	expireKeptBackups(source, slog.New(slog.DiscardHandler))
	equal(t, "the old one and the new one are there", [2]bool{exists(kept), exists(again)}, [2]bool{false, true})
}

func TestARestoreBringsBackNobodyWhoWasErased(t *testing.T) {
	t.Parallel()
	source, folder := testdb.SQLite(t), t.TempDir()
	hanoi := func(args ...string) string { return launch(t, append([]string{"--db", source}, args...)...).succeeds() }
	empty, full := filepath.Join(folder, "empty.db"), filepath.Join(folder, "full.db")
	site := startServer(t, source)
	hanoi("backup", empty)
	newPlayer(site, "Ada").win(site, 300)
	newPlayer(site, "Bo").win(site, 200)
	hanoi("backup", full)
	hanoi("erase", find(t, `(\d+) +Bo`, hanoi("find", "Bo")), "--yes")
	site.kill() // which leaves the erasure in the log

	older := testdb.Raw(t, full)
	execute(t, older, `DROP TABLE erasures; DELETE FROM goose_db_version WHERE version_id = 16`)
	check(t, older.Close())
	contains(t, hanoi("restore", empty), "erased again as the server starts")
	contains(t, hanoi("restore", full), "cannot say who") // the empty one never knew them, but it hands the list on
	site = startServer(t, source, "--backups", folder)
	equal(t, "the ranking", ranking(site), "Ada")
	site.logs("erased again")
	site.logs("wrote the daily backup")
	snapshot := find(t, `"file":"([^"]+)"`, site.stderr.String())
	contains(t, launch(t, "--db", snapshot, "find", "Bo").succeeds(), "Nobody was found")
}

func TestRestoreTakesOnlyAWholeBackupAndMendsADamagedDatabase(t *testing.T) {
	t.Parallel()
	source, good, newer, foreign := testdb.SQLite(t), testdb.SQLite(t), testdb.SQLite(t), testdb.SQLite(t)
	for _, path := range []string{source, good, newer} {
		check(t, testdb.Open(t, path).Close())
	}
	for path, query := range map[string]string{newer: `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`, foreign: `CREATE TABLE recipes (name)`} {
		db := testdb.Raw(t, path)
		execute(t, db, query)
		check(t, db.Close())
	}
	whole, err := os.ReadFile(good)
	cut := filepath.Join(t.TempDir(), "cut.db")
	check(t, err, os.WriteFile(cut, whole[:len(whole)/2], 0o600))

	before := folderContents(t, filepath.Dir(source))
	for backup, advice := range map[string]string{"nowhere.db": "name a file", cut: "malformed", newer: "version 999", foreign: "another program's"} {
		launch(t, "--db", source, "restore", backup).fails(1, advice)
	}
	equal(t, "the database's folder", folderContents(t, filepath.Dir(source)), before)
	launch(t, "--db", foreign, "restore", good).fails(1, "left untouched")

	check(t, os.WriteFile(source, bytes.Repeat([]byte("noise"), 2000), 0o600))
	report := launch(t, "--db", source, "restore", good).succeeds()
	contains(t, report, "What it replaced is kept")
	contains(t, report, "cannot say who has been erased")
	startServer(t, source).stop()
}

func TestFourteenSnapshotsAreKeptAndNoOtherFileGoes(t *testing.T) {
	t.Parallel()
	source, clone, folder, log := testdb.SQLite(t), testdb.SQLite(t), t.TempDir(), slog.New(slog.DiscardHandler)
	id, start := testdb.Open(t, source).SiteID, time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)
	check(t, store.Backup(t.Context(), source, clone))
	ours := newSnapshots(source, id, folder)
	others := []snapshots{newSnapshots(clone, id, folder), newSnapshots(source, "another container's", folder)}
	for _, other := range others {
		check(t, other.take(t.Context(), start.AddDate(-1, 0, 0), log))
	}
	check(t, os.WriteFile(filepath.Join(folder, ours.prefix+"2020-01-01.db.keep"), nil, 0o600))
	for hours := 0; hours < 16*24; hours += 12 {
		check(t, ours.take(t.Context(), start.Add(time.Duration(hours)*time.Hour), log))
	}
	kept, err := ours.list()
	files, listErr := os.ReadDir(folder)
	check(t, err, listErr)
	equal(t, "snapshots", len(kept), 14)
	contains(t, kept[0], "2027-01-04")
	equal(t, "files", len(files), 14+len(others)+1)

	check(t, os.Remove(kept[13]))
	ours.source = filepath.Join(folder, "gone.db")
	if err := ours.take(t.Context(), start.AddDate(0, 1, 0), log); err == nil || !exists(kept[0]) {
		t.Errorf("a failed snapshot must say so, and prune nothing: %v", err)
	}
}

func TestASnapshotWhoseIndexIsWrongFailsItsCheck(t *testing.T) {
	t.Parallel()
	source := testdb.SQLite(t)
	check(t, testdb.Open(t, source).Close())
	db := testdb.Raw(t, source)
	execute(t, db, `INSERT INTO certificates VALUES ('a', 'needle', 'c')`)
	check(t, db.Close(), store.CheckBackup(t.Context(), source))
	whole, err := os.ReadFile(source)
	check(t, err, os.WriteFile(source, bytes.Replace(whole, []byte("needle"), []byte("noodle"), 1), 0o600))
	if err := store.CheckBackup(t.Context(), source); err == nil || !strings.Contains(err.Error(), "damaged") {
		t.Errorf("got %v", err)
	}
}

func TestAFailedSnapshotIsLoggedAndCounted(t *testing.T) {
	t.Parallel()
	source := testdb.SQLite(t)
	site := startServer(t, source, "--backups", filepath.Join(source, "not-a-folder"), "--metrics-addr", "127.0.0.1:0")
	site.logs(`"level":"ERROR","msg":"the daily backup failed`)
	contains(t, site.metrics(), "hanoi_backup_failures_total 1")
	newGuest(site).win(site, 300)
}
