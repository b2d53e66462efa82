package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/lib/pq"

	"github.com/hanoi/hanoi/internal/store"
)

// openStore turns each way of failing into one line that says what to do.
func openStore(ctx context.Context, source string) (s *store.Store, err error) {
	if !store.IsPostgres(source) && (source == "" || source == ":memory:" || strings.Contains(source, "://") || strings.Contains(source, "host=")) {
		return nil, usagef("--db takes the path of an SQLite file or a postgres:// URL")
	}
	if !store.IsPostgres(source) {
		err = keepPrivate(source)
	}
	if err == nil {
		s, err = store.Open(ctx, source)
	}
	if err == nil {
		return s, nil
	}
	advice := "check that --db names an SQLite file in a folder that exists and can be written to"
	_, newer := errors.AsType[store.NewerSchemaError](err)
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case newer:
		advice = "run the newer release, or restore a backup from before the upgrade"
	case errors.Is(err, pq.ErrSSLNotSupported):
		advice = "turn TLS on in PostgreSQL, or add ?sslmode=disable to the URL"
	case untrusted:
		advice = "use the host name on PostgreSQL's certificate, and add sslrootcert=FILE to the URL if a private authority signed it"
	case store.IsPostgres(source):
		advice = "check that PostgreSQL is running and that the URL's host, user, password and database are right"
	}
	return nil, fmt.Errorf("cannot open the database %s: %w; %s", source, err, advice)
}

// keepPrivate makes a missing SQLite file, which SQLite would let any user read.
// Its -wal and -shm files take the same mode.
func keepPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}

var credentials = regexp.MustCompile(`(://).*@|(password=)[^&\s]*`)

// withoutSecrets takes the credentials out of a URL, even a malformed one, or
// out of a message that repeats one.
func withoutSecrets(text string) string { return credentials.ReplaceAllString(text, "$1$2") }
