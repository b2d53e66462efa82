package store

import (
	"context"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"

	"github.com/hanoi/hanoi/migrations"
)

// A NewerSchemaError means that a later release has migrated the database.
type NewerSchemaError struct{ Found, Known int64 }

func (e NewerSchemaError) Error() string {
	return fmt.Sprintf("its schema is version %d, and this build knows only up to %d", e.Found, e.Known)
}

// An OlderSchemaError means that the database is as an earlier release left it.
type OlderSchemaError struct{ Found, Known int64 }

func (e OlderSchemaError) Error() string {
	return fmt.Sprintf("its schema is version %d, and this build needs %d", e.Found, e.Known)
}

// firstScrubbedSchema is the first whose SQLite files hold nothing that was deleted.
const firstScrubbedSchema = 11

func (s *Store) migrate(ctx context.Context, mayUpgrade bool) error {
	defer s.liftTimeout()()
	dialect, folder := goose.DialectSQLite3, "sqlite"
	var options []goose.ProviderOption
	if s.postgres {
		// Instances that start together take turns: one try a second, for ten minutes.
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(1, 600))
		if err != nil {
			return err
		}
		dialect, folder, options = goose.DialectPostgres, "postgres", append(options, goose.WithSessionLocker(locker))
	}
	files, err := fs.Sub(migrations.Files, folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(dialect, s.writer.db.DB, files, options...)
	if err != nil {
		return err
	}
	found, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	switch s.IsNew = found == 0; {
	case found > known:
		return NewerSchemaError{Found: found, Known: known}
	case found < known && !s.IsNew && !mayUpgrade:
		return OlderSchemaError{Found: found, Known: known}
	case found < firstScrubbedSchema && !s.IsNew && !s.postgres:
		if _, err := s.writer.db.ExecContext(ctx, `VACUUM`); err != nil {
			return err
		}
	}
	if _, err := provider.Up(ctx); err != nil || !s.postgres {
		return err
	}
	return s.checkRights(ctx)
}
