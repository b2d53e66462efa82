package testdb

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/migrations"
)

// EachMigrated is [Each] for a test that does not mind finding the schema in
// place. PostgreSQL copies a database much faster than it migrates one.
func EachMigrated(t *testing.T, test func(t *testing.T, source string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) {
		source := SQLite(t)
		migrate(t, source)
		test(t, source)
	})
	if HasPostgres() {
		t.Run("postgres", func(t *testing.T) { test(t, copyOf(t, template(t))) })
	}
}

// template names a database with today's schema. The first test to ask makes it, and the cluster keeps it.
func template(t *testing.T) string {
	t.Helper()
	name := "template_" + schemaDigest(t)
	cluster := Raw(t, os.Getenv(Variable))
	defer cluster.Close() // which frees the lock
	cluster.SetMaxOpenConns(1)
	run := func(query string) {
		_, err := cluster.ExecContext(t.Context(), query)
		check(t, err)
	}
	run("SELECT pg_advisory_lock(1)") // other packages' tests run at the same time
	var exists bool
	check(t, cluster.QueryRowContext(t.Context(), "SELECT COUNT(*) > 0 FROM pg_database WHERE datname = $1", name).Scan(&exists))
	if !exists {
		// It gets its name last, so that a run cut short leaves no half-made template.
		run("DROP DATABASE IF EXISTS unfinished_template")
		run("CREATE DATABASE unfinished_template")
		migrate(t, inCluster(t, "unfinished_template"))
		run("ALTER DATABASE unfinished_template RENAME TO " + name)
	}
	return name
}

func schemaDigest(t *testing.T) string {
	t.Helper()
	names, err := fs.Glob(migrations.Files, "postgres/*")
	digest := sha256.New()
	for _, name := range names {
		content, readErr := fs.ReadFile(migrations.Files, name)
		digest.Write(content)
		err = errors.Join(err, readErr)
	}
	check(t, err)
	return fmt.Sprintf("%.8x", digest.Sum(nil))
}

func migrate(t *testing.T, source string) {
	t.Helper()
	s, err := store.Open(t.Context(), source)
	check(t, err)
	check(t, s.Close())
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
