// Package testdb gives tests real, empty databases.
package testdb

import (
	"crypto/rand"
	"database/sql"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
)

// Variable holds the URL of a throwaway PostgreSQL cluster. scripts/test sets it.
const Variable = "HANOI_TEST_POSTGRES"

// Each runs a test on SQLite and, if there is a cluster, on PostgreSQL. The
// source is a value for --db.
func Each(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	if HasPostgres() {
		t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
	}
}

// HasPostgres reports whether there is a cluster to test on.
func HasPostgres() bool { return os.Getenv(Variable) != "" }

// SQLite returns the path of a database that does not exist yet.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "hanoi.db") }

// Postgres returns the URL of a new, empty database. Without a cluster it skips the test.
func Postgres(t testing.TB) string {
	t.Helper()
	return copyOf(t, "template1")
}

// PostgresIn is Postgres in another encoding.
func PostgresIn(t testing.TB, encoding string) string {
	t.Helper()
	return copyOf(t, "template0 ENCODING '"+encoding+"'")
}

func copyOf(t testing.TB, template string) string {
	t.Helper()
	if !HasPostgres() {
		t.Skip("needs PostgreSQL: run scripts/test")
	}
	cluster, name := Raw(t, os.Getenv(Variable)), "test_"+strings.ToLower(rand.Text())
	if _, err := cluster.ExecContext(t.Context(), "CREATE DATABASE "+name+" TEMPLATE "+template); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if _, err := cluster.Exec("DROP DATABASE " + name + " WITH (FORCE)"); err != nil { //nolint:noctx // the test's context has ended
			t.Error(err)
		}
	})
	return inCluster(t, name)
}

func inCluster(t testing.TB, name string) string {
	t.Helper()
	source, err := url.Parse(os.Getenv(Variable))
	check(t, err)
	source.Path = name
	return source.String()
}

// Raw connects to a database past the store, to seed or inspect it. Both take $1 placeholders.
func Raw(t testing.TB, source string) *sql.DB {
	t.Helper()
	driver := "postgres"
	if !store.IsPostgres(source) {
		driver, source = "sqlite", "file:"+url.PathEscape(source)+"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(ON)"
	}
	db, err := sql.Open(driver, source)
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return db
}

// Open returns a store on a database, and closes it when the test ends.
func Open(t testing.TB, source string) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), source)
	check(t, err)
	s.WaitForTests()
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// Upgrade is Open for a database of an earlier release.
func Upgrade(t testing.TB, source string) *store.Store {
	t.Helper()
	s, err := store.Upgrade(t.Context(), source)
	check(t, err)
	s.WaitForTests()
	t.Cleanup(func() { _ = s.Close() })
	return s
}
