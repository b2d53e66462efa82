package store

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/jmoiron/sqlx"
)

// The databases that are not to be used.
var (
	ErrForeign = errors.New("it holds another program's data, and was left untouched")
	ErrBlank   = errors.New("it holds no Hanoi database")
)

const (
	// ownTable is in every schema from the first on, and in no other program's.
	ownTable     = "game_gaps"
	versionTable = "goose_db_version"
)

func allTables() []string { return slices.Concat(tables, derivedTables, retiredTables) }

// sqliteURI names a file, even one that SQLite would read as a URI or as :memory:.
func sqliteURI(path string) string {
	if strings.HasPrefix(path, ":") {
		path = "./" + path
	}
	return "file:" + url.PathEscape(path)
}

// CheckFile returns nil if a path holds Hanoi's SQLite database, and ErrBlank
// if there is nothing there yet. It changes no file.
func CheckFile(ctx context.Context, path string) (err error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return ErrBlank
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is not an ordinary file")
	case info.Size() == 1: // SQLite takes it for empty
		return ErrForeign
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	// Even a reader makes -wal and -shm files, unless it is told that there is nothing to read in them.
	options := "?mode=ro&_pragma=busy_timeout(5000)"
	if _, err := os.Stat(path + "-wal"); err != nil {
		options = "?immutable=1&mode=ro"
	}
	db, err := sqlx.Open("sqlite", sqliteURI(path)+options)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return identify(ctx, db, `
		SELECT name FROM sqlite_schema WHERE name NOT LIKE 'sqlite\_%' ESCAPE '\'
		UNION SELECT 'a mark' FROM pragma_application_id, pragma_user_version WHERE application_id <> 0 OR user_version <> 0`,
		func(name string) bool { return name != versionTable })
}

// checkSchema is CheckFile for PostgreSQL, where tables of other names may share the schema.
func (s *Store) checkSchema(ctx context.Context) error {
	return identify(ctx, s.writer.db, `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,
		func(name string) bool { return slices.Contains(allTables(), name) })
}

func identify(ctx context.Context, db *sqlx.DB, listNames string, clashes func(name string) bool) error {
	var names []string
	if err := db.SelectContext(ctx, &names, listNames); err != nil {
		return err
	}
	var migrated bool
	if !slices.Contains(names, ownTable) && slices.Contains(names, versionTable) {
		// Look again after asking, since another instance may be making the tables just now.
		err := db.GetContext(ctx, &migrated, `SELECT EXISTS (SELECT 1 FROM `+versionTable+` WHERE version_id > 0)`)
		if err = errors.Join(err, db.SelectContext(ctx, &names, listNames)); err != nil {
			return err
		}
	}
	switch {
	case slices.Contains(names, ownTable):
		return nil
	case migrated || slices.ContainsFunc(names, clashes):
		return ErrForeign
	default:
		return ErrBlank
	}
}

// ErrNoRights means that the PostgreSQL role cannot use every table.
var ErrNoRights = errors.New("the role may not read and write every table")

// checkRights finds at the start what would otherwise fail some requests later.
func (s *Store) checkRights(ctx context.Context) error {
	var denied []string
	err := s.writer.db.SelectContext(ctx, &denied, `
		SELECT DISTINCT name FROM unnest(string_to_array($1, ' ')) AS name, unnest('{SELECT,INSERT,UPDATE,DELETE}'::text[]) AS action
		WHERE NOT has_table_privilege(to_regclass(name), action) ORDER BY name`, strings.Join(allTables(), " "))
	if err == nil && len(denied) > 0 {
		return fmt.Errorf("%w (%s)", ErrNoRights, strings.Join(denied, ", "))
	}
	return err
}
