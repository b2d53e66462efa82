package main

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"regexp"
	"strings"

	"github.com/lib/pq"
	"github.com/lib/pq/pqerror"

	"github.com/hanoi/hanoi/internal/store"
)

// keywordSource matches libpq's other form, "host=… dbname=…".
var keywordSource = regexp.MustCompile(`(^|\s)(host|hostaddr|dbname|user|password|service)=`)

// openStore turns each way of failing into one line that says what to do.
func openStore(ctx context.Context, source string) (s *store.Store, err error) {
	if !store.IsPostgres(source) {
		if source == "" || strings.Contains(source, "://") || keywordSource.MatchString(source) {
			return nil, usagef("--db takes the path of an SQLite file or a postgres:// URL")
		}
		err = keepPrivate(source)
	}
	if err == nil {
		s, err = store.Open(ctx, source)
	}
	if err != nil {
		return nil, cannotOpen(source, err)
	}
	return s, nil
}

// requireFile keeps a command from making a database, or from touching any file but Hanoi's.
func requireFile(ctx context.Context, path string) error {
	switch err := store.CheckFile(ctx, path); {
	case errors.Is(err, store.ErrBlank):
		return fmt.Errorf("there is no database at %s; name the server's with --db, or start the server once to make it", path)
	case err != nil:
		return cannotOpen(path, err)
	default:
		return nil
	}
}

func cannotOpen(source string, err error) error {
	name := source
	if store.IsPostgres(source) {
		// With the scheme left in, an @ in the cause would look like the end of a password.
		_, name, _ = strings.Cut(withoutSecrets(source), "://")
	}
	failure := fmt.Errorf("cannot open the database %s: %w", name, err)
	advice := "check that --db names an SQLite file in a folder that exists and can be written to"
	switch {
	case is[store.URLError](err): // it has its own
		return failure
	case is[store.NewerSchemaError](err):
		advice = "run the newer release, or restore a backup from before the upgrade"
	case is[store.OlderSchemaError](err):
		advice = "it was left as it is: start this release's server on it once, which upgrades it, or use the earlier release's commands"
	case errors.Is(err, store.ErrPooled):
		advice = "use PostgreSQL's direct address, or the pooler's session mode"
	case errors.Is(err, store.ErrNotUTF8):
		advice = "make a database with ENCODING 'UTF8' TEMPLATE template0, and move any data into it with pg_dump"
	case errors.Is(err, store.ErrForeign):
		advice = "name Hanoi's own database, or a new one"
	case store.IsPostgres(source):
		advice = postgresAdvice(source, err)
	}
	return fmt.Errorf("%w; %s", failure, advice)
}

func postgresAdvice(source string, err error) string {
	untrusted := is[*tls.CertificateVerificationError](err) || is[x509.UnknownAuthorityError](err)
	const trust = "use the host name on PostgreSQL's certificate, and add sslrootcert=FILE to the URL if a private authority signed it"
	switch {
	case (untrusted || errors.Is(err, pq.ErrSSLNotSupported)) && strings.Contains(source, "channel_binding=require"):
		return "channel_binding=require is met by TLS with a checked certificate: take it out of the URL, or turn TLS on, " + trust
	case untrusted:
		return trust
	case errors.Is(err, pq.ErrSSLNotSupported):
		return "turn TLS on in PostgreSQL, or add ?sslmode=disable to the URL"
	case errors.Is(err, store.ErrNoRights):
		return "as their owner, run GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA public TO the role"
	case is[*fs.PathError](err):
		return "check the files that sslrootcert, sslcert and sslkey name"
	}
	if refusal := pq.As(err); refusal != nil {
		return cmp.Or(refusalAdvice[refusal.Code], "that is PostgreSQL's own answer, and its log may say more")
	}
	advice := "check that PostgreSQL is running and that the URL's host and port are right"
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		advice += ", or give a database that wakes from sleep longer, with connect_timeout=SECONDS"
	}
	return advice
}

const ownershipAdvice = "the role lacks a right: to make and upgrade the tables it must own them and their schema " +
	"(ALTER DATABASE … OWNER TO …, or GRANT USAGE, CREATE ON SCHEMA public TO …); or start Hanoi once as their owner, and grant this role their use"

var refusalAdvice = map[pqerror.Code]string{
	pqerror.InvalidPassword:                   "check the URL's user and password, which must be percent-encoded",
	pqerror.InvalidAuthorizationSpecification: "check the URL's user and sslmode, and that pg_hba.conf lets this host in",
	pqerror.InvalidCatalogName:                "create that database, or correct its name in the URL",
	pqerror.UndefinedObject:                   "PostgreSQL does not know that parameter, so take it out of the URL",
	pqerror.InsufficientPrivilege:             ownershipAdvice,
	pqerror.InvalidSchemaName:                 "no schema in search_path exists, or " + ownershipAdvice,
	pqerror.ReadOnlySQLTransaction:            readOnlyAdvice,
	pqerror.FeatureNotSupported:               readOnlyAdvice, // a standby's answer to BEGIN READ WRITE
	pqerror.TooManyConnections:                "raise max_connections or the role's limit: each instance opens up to 16",
	pqerror.CannotConnectNow:                  "try again once PostgreSQL has started",
}

const readOnlyAdvice = "the tables cannot be made or upgraded on a read-only server, so name the primary in the URL"

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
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
