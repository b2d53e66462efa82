package main

import (
	"crypto/rand"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestURLsAsProvidersPrintThem(t *testing.T) {
	t.Parallel()
	source := testdb.Postgres(t)
	site := startServer(t, source+"&channel_binding=prefer&gssencmode=disable&keepalives=1&keepalives_idle=30&target_session_attrs=read-write")
	newGuest(site).win(site, 300)

	for wrong, advice := range map[string]string{
		source + "&channel_binding=require":                          "what channel_binding asks for",
		source + "&pgbouncer=true":                                   "take it out of the URL",
		source + "&sslmode=disable&connect_timeout=soon":             "connect_timeout",
		strings.Replace(source, "/test_", "/no_", 1):                 "create that database",
		strings.Replace(source, "://hanoi@", "://ada%40school@", 1):  `role "ada@school" does not exist`,
		strings.Replace(source, "sslmode=disable", "ssl=true", 1):    "turn TLS on",
		source + "&options=-c%20default_transaction_read_only%3Dyep": "default_transaction_read_only",
	} {
		launch(t, "--db", wrong).fails(1, advice)
	}
}

func TestARoleThatDoesNotOwnTheSchema(t *testing.T) {
	t.Parallel()
	if !testdb.HasPostgres() {
		t.Skip("needs PostgreSQL: run scripts/test")
	}
	cluster, role := testdb.Raw(t, os.Getenv(testdb.Variable)), "role_"+strings.ToLower(rand.Text())
	execute(t, cluster, `CREATE ROLE `+role+` LOGIN`)
	t.Cleanup(func() { _, _ = cluster.Exec(`DROP ROLE ` + role) }) //nolint:noctx // the test's context has ended
	source := testdb.Postgres(t)
	u, err := url.Parse(source)
	check(t, err)
	u.User = url.User(role)
	owner := testdb.Raw(t, source)

	execute(t, owner, `REVOKE CREATE ON SCHEMA public FROM PUBLIC`)
	launch(t, "--db", u.String()).fails(1, "GRANT USAGE, CREATE ON SCHEMA")

	const grant = `GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO `
	installFirstSchema(t, source)
	execute(t, owner, grant+role)
	upgrade := launch(t, "--db", u.String())
	equal(t, "exit status", upgrade.wait(), 1)
	contains(t, upgrade.stderr.String(), "start Hanoi once as their owner")

	startServer(t, source).stop()
	launch(t, "--db", u.String()).fails(1, grant)

	execute(t, owner, grant+role)
	site := startServer(t, u.String())
	newPlayer(site, "Bo").win(site, 300)
	equal(t, "ranking", ranking(site), "Bo")
}

// folderContents returns the name, mode and bytes of every file in a folder.
func folderContents(t *testing.T, folder string) (all string) {
	t.Helper()
	files, err := os.ReadDir(folder)
	check(t, err)
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(folder, file.Name()))
		info, infoErr := file.Info()
		check(t, err, infoErr)
		all += fmt.Sprintln(file.Name(), info.Mode(), string(data))
	}
	return all
}

const anotherGoose = `CREATE TABLE goose_db_version (id INTEGER, version_id BIGINT, is_applied BOOLEAN, tstamp TIMESTAMP);
	INSERT INTO goose_db_version (id, version_id, is_applied) VALUES (1, 0, TRUE), (2, 1, TRUE), (3, 2, TRUE), (4, 3, TRUE)`

func TestAnotherProgramsFileIsLeftUntouched(t *testing.T) {
	t.Parallel()
	everyUse := [][]string{{"serve"}}
	for _, c := range commands {
		everyUse = append(everyUse, append([]string{c.name}, slices.Repeat([]string{"x"}, len(c.args))...))
	}
	for schema, uses := range map[string][][]string{
		`CREATE TABLE notes (text TEXT)`:                            everyUse,
		`PRAGMA journal_mode = WAL; CREATE TABLE games (name TEXT)`: everyUse[:2],
		`PRAGMA application_id = 7`:                                 everyUse[:2],
		anotherGoose:                                                everyUse[:2],
	} {
		source := testdb.SQLite(t)
		db := testdb.Raw(t, source)
		execute(t, db, schema)
		check(t, db.Close())
		before := folderContents(t, filepath.Dir(source))
		for _, use := range uses {
			p := launch(t, append([]string{"--db", source}, use...)...)
			p.fails(1, "another program's data")
			equal(t, "files made by "+use[0], folderContents(t, p.cmd.Dir), "")
		}
		equal(t, schema+" is untouched", folderContents(t, filepath.Dir(source)) == before, true)
	}
}

func TestAnotherProgramsOpenDatabaseIsRefused(t *testing.T) {
	t.Parallel()
	for _, schema := range []string{`CREATE TABLE sessions (name TEXT)`, anotherGoose} {
		testdb.Each(t, func(t *testing.T, source string) {
			db, count := testdb.Raw(t, source), `SELECT COUNT(*) FROM pg_tables WHERE schemaname = 'public'`
			if filepath.IsAbs(source) {
				execute(t, db, `PRAGMA journal_mode = WAL`) // so that its table is not yet in the file itself
				count = `SELECT COUNT(*) FROM sqlite_schema`
			}
			execute(t, db, schema)
			launch(t, "--db", source).fails(1, "another program's data")
			equal(t, "tables", queryOne[int](t, db, count), 1)
		})
	}
}

func TestOnlyTheServerMakesADatabaseOfAnEmptyFile(t *testing.T) {
	t.Parallel()
	source := testdb.SQLite(t)
	check(t, os.WriteFile(source, []byte("\n"), 0o600))
	launch(t, "--db", source).fails(1, "another program's data")
	check(t, os.Truncate(source, 0))
	launch(t, "--db", source, "ban", "Ada").fails(1, "there is no database at")
	launch(t, "--db", source, "backup", "x.db").fails(1, "there is no database at")
	startServer(t, source).stop()
}

func TestAPathIsAPath(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("its file names cannot hold a colon")
	}
	source := testdb.SQLite(t)
	site := startServer(t, source)
	newPlayer(site, "Ada").win(site, 300)
	for _, name := range []string{"file:x.db", ":memory:", "file::memory:", "x.db?mode=memory", "100%25 #1.db", "localhost=1.db"} {
		backup := launch(t, "--db", source, "backup", name)
		backup.succeeds()
		server := launch(t, "--db", name).serving()
		newGuest(server).win(server, 300)
		server.stop()
		for _, folder := range []string{backup.cmd.Dir, server.cmd.Dir} {
			files, err := os.ReadDir(folder)
			check(t, err)
			equal(t, "files beside "+name, len(files), 1)
			path := filepath.Join(folder, name)
			isPrivate(t, path)
			equal(t, "games in "+name, queryOne[int](t, testdb.Raw(t, path), `SELECT COUNT(*) FROM games`), 1)
		}
	}
}
