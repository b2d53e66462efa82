package main

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/lib/pq"

	"github.com/hanoi/hanoi/internal/store"
)

// openStore turns each way of failing into one line that says what to do.
func openStore(ctx context.Context, source string) (*store.Store, error) {
	if !store.IsPostgres(source) && (source == "" || source == ":memory:" || strings.Contains(source, "://") || strings.Contains(source, "host=")) {
		return nil, usagef("--db takes the path of an SQLite file or a postgres:// URL")
	}
	s, err := store.Open(ctx, source)
	if err == nil {
		return s, nil
	}
	advice := "check that --db names an SQLite file in a folder that exists and can be written to"
	_, newer := errors.AsType[store.NewerSchemaError](err)
	switch {
	case newer:
		advice = "run the newer release, or restore a backup from before the upgrade"
	case errors.Is(err, pq.ErrSSLNotSupported):
		advice = "turn TLS on in PostgreSQL, or add ?sslmode=disable to the URL"
	case store.IsPostgres(source):
		advice = "check that PostgreSQL is running and that the URL's host, user, password and database are right"
	}
	return nil, fmt.Errorf("cannot open the database %s: %w; %s", withoutSecrets(source), err, advice)
}

func withoutSecrets(source string) string {
	if !store.IsPostgres(source) {
		return source
	}
	u, err := url.Parse(source)
	if err != nil {
		return "at that URL"
	}
	return (&url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}).String()
}
