package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"

	"github.com/jmoiron/sqlx"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/hanoi/hanoi/migrations"
)

// Backup writes a consistent copy of a live SQLite database to an empty or new
// file. It never migrates, so a new release can make the backup to go back to.
func Backup(ctx context.Context, source, target string) error {
	db, err := sql.Open("sqlite", sqliteURI(source)+"?mode=ro&_pragma=busy_timeout(5000)")
	if err != nil {
		return err
	}
	_, err = db.ExecContext(ctx, `VACUUM INTO ?`, sqliteURI(target))
	return errors.Join(err, db.Close())
}

// CheckBackup reads the whole of a file that Backup wrote, and returns nil if this build could serve from it.
func CheckBackup(ctx context.Context, path string) (err error) {
	db, err := sqlx.Open("sqlite", sqliteURI(path)+"?immutable=1&mode=ro")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var verdict string
	if err := db.GetContext(ctx, &verdict, `PRAGMA integrity_check(1)`); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("it is damaged: %s", verdict)
	}
	var found int64
	if err := db.GetContext(ctx, &found, `SELECT MAX(version_id) FROM `+versionTable); err != nil {
		return err
	}
	known, err := fs.Glob(migrations.Files, "sqlite/*.sql")
	if found > int64(len(known)) {
		return NewerSchemaError{Found: found, Known: int64(len(known))}
	}
	return err
}

// IsInUse reports whether a program has an SQLite database open. Each one that does holds a
// shared lock on it, as long as it lives. A damaged file that nobody holds is not in use.
func IsInUse(ctx context.Context, path string) bool {
	db, err := sql.Open("sqlite", sqliteURI(path)+"?mode=rw&_pragma=locking_mode(EXCLUSIVE)")
	if err != nil {
		return false
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `BEGIN EXCLUSIVE; COMMIT`)
	refusal, ok := errors.AsType[*sqlite.Error](err)
	return ok && refusal.Code()&0xff == sqlite3.SQLITE_BUSY
}
