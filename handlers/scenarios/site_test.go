// Package scenarios tests the whole site through its router, on both databases, as browsers without JavaScript use it.
package scenarios

import (
	"database/sql"
	"log/slog"
	"net/http"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hanoi/hanoi/handlers"
	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

const (
	day      = 24 * time.Hour
	password = "correct horse"

	// perfect wins Easy in 15 moves.
	perfect = "121323123132121323213123121323"
)

// wednesday is when every test begins.
var wednesday = time.Date(2026, time.March, 4, 12, 0, 0, 0, time.UTC)

// A site is one instance of the server, with a clock that moves only when told to.
type site struct {
	web.Config
	t       testing.TB
	source  string
	db      *sql.DB
	store   *store.Store
	handler http.Handler
	elapsed *atomic.Int64
}

func newSite(t testing.TB, source string, options ...func(*site)) *site {
	t.Helper()
	s := &site{t: t, source: source, store: testdb.Open(t, source), db: testdb.Raw(t, source), elapsed: new(atomic.Int64)}
	s.Config = web.Config{
		Play: play.New(s.store, s.now), Accounts: account.New(s.store, s.now, 1000), Ready: s.store.Ping,
		Log:     slog.New(slog.NewTextHandler(t.Output(), nil)),
		Metrics: prometheus.NewRegistry(), RequestsPerSecond: 1_000_000,
	}
	s.Accounts.WeakenForTests()
	for _, option := range options {
		option(s)
	}
	s.Classes = class.New(s.store, s.Play, s.Accounts)
	var err error
	s.handler, err = handlers.New(s.Config)
	must(t, err)
	return s
}

func eachSite(t *testing.T, test func(*testing.T, *site), options ...func(*site)) {
	t.Helper()
	testdb.EachMigrated(t, func(t *testing.T, source string) { test(t, newSite(t, source, options...)) })
}

// withRealHashes gives passwords the cost that they have outside tests.
func withRealHashes(s *site) { s.Accounts = account.New(s.store, s.now, 1000) }

// twin returns a second instance on the same database and clock.
func (s *site) twin() *site {
	return newSite(s.t, s.source, func(twin *site) { twin.elapsed = s.elapsed })
}

func (s *site) now() time.Time       { return wednesday.Add(time.Duration(s.elapsed.Load())) }
func (s *site) wait(d time.Duration) { s.elapsed.Add(int64(d)) }

func (s *site) count(from string) (n int) {
	s.t.Helper()
	must(s.t, s.db.QueryRowContext(s.t.Context(), "SELECT COUNT(*) FROM "+from).Scan(&n))
	return n
}

func (s *site) exec(query string, args ...any) {
	s.t.Helper()
	_, err := s.db.ExecContext(s.t.Context(), query, args...)
	must(s.t, err)
}

func (s *site) stored(id string) store.Game {
	s.t.Helper()
	g, err := s.store.Game(s.t.Context(), id)
	must(s.t, err)
	return *g
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func together(n int, do func(i int)) {
	var group sync.WaitGroup
	for i := range n {
		group.Go(func() { do(i) })
	}
	group.Wait()
}

func (s *site) unban(name string) {
	_, err := s.Accounts.Unban(s.t.Context(), name)
	must(s.t, err)
}
