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

func (s *Store) migrate(ctx context.Context) error {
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
	if found > known {
		return NewerSchemaError{Found: found, Known: known}
	}
	if _, err := provider.Up(ctx); err != nil || !s.postgres {
		return err
	}
	return s.checkRights(ctx)
}
