package store_test

import (
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/hanoi/hanoi/handlers"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// A veteran is a visitor with a record, on a whole site.
type veteran struct {
	testing.TB
	site   http.Handler
	store  *store.Store
	token  string
	prefix string // of their games' ids
}

func newVeteran(t testing.TB, s *store.Store, source string, signedIn bool, games int) veteran {
	now := func() time.Time { return recordEnds }
	accounts := account.New(s, now, 1000)
	site, err := handlers.New(handlers.Config{
		Play: play.New(s, now), Accounts: accounts, Ready: s.Ping,
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Metrics: prometheus.NewRegistry(), RequestsPerSecond: 1_000_000,
	})
	mustSucceed(t, err)
	visitor, prefix := account.NewVisitor(""), fmt.Sprintf("%07d-games-%t-", games, signedIn)
	visitor.ExpiresAt = recordEnds.Add(account.SessionLifetime).UnixMilli()
	if signedIn {
		err = s.CreatePlayer(t.Context(), store.Player{Name: prefix, NameKey: prefix},
			store.SignIn{Rotation: store.Rotation{From: visitor.TokenHash, To: visitor.TokenHash, ExpiresAt: visitor.ExpiresAt}})
	} else {
		err = accounts.Admit(t.Context(), &visitor)
	}
	mustSucceed(t, err)
	session, err := s.Session(t.Context(), visitor.TokenHash)
	mustSucceed(t, err)

	// Half are ranked games of Easy. The rest bury Medium's ranked games, and are tries at two dailies.
	db := testdb.Raw(t, source)
	testdb.Record{
		Owner: session.Owner(), Prefix: prefix, Games: games, Latest: recordEnds.Add(-time.Hour), Every: time.Second,
		Puzzle:   `CASE WHEN i % 2 = 1 THEN 'easy' WHEN i % 4 = 0 OR i < 200 THEN 'medium' WHEN i % 8 = 2 THEN 'daily/2026-03-04' ELSE 'daily/2026-03-03' END`,
		Unranked: fmt.Sprintf(`CASE WHEN i %% 2 = 1 OR i > %d THEN '' WHEN i %% 4 = 0 OR i < 200 THEN 'too-fast' ELSE 'not-first' END`, games-8),
	}.Load(t, db)
	if store.IsPostgres(source) {
		_, err = db.ExecContext(t.Context(), `ANALYZE`)
		mustSucceed(t, err)
	}
	v := veteran{t, site, s, visitor.Token, prefix}
	for _, puzzle := range []string{"easy", "medium", "daily/2026-03-04"} {
		v.upload(puzzle, "1") // so that no board replays a loaded log, which fits only Easy
	}
	v.upload("easy", testdb.PerfectEasy)
	return v
}

func (v veteran) request(method, path, body string) {
	r, w := httptest.NewRequestWithContext(v.Context(), method, path, strings.NewReader(body)), httptest.NewRecorder()
	r.Header = http.Header{"Cookie": {"hanoi_session=" + v.token}, "Accept-Encoding": {"gzip"}, "Content-Type": {"application/x-www-form-urlencoded"}}
	if v.site.ServeHTTP(w, r); w.Code != http.StatusOK {
		v.Fatalf("%s: status %d: %.200q", path, w.Code, w.Body)
	}
}

func (v veteran) upload(puzzle, inputs string) {
	times := make([]int64, len(inputs))
	for i := range times {
		times[i] = int64(i) * 300
	}
	v.request(http.MethodPost, "/sync", url.Values{
		"game": {play.NewGameID()}, "puzzle": {puzzle}, "offset": {"0"}, "inputs": {inputs}, "times": {play.FormatTimes(times)},
	}.Encode())
}

func opens(path string) func(veteran) {
	return func(v veteran) { v.request(http.MethodGet, path, "") }
}

var habits = []struct {
	name string
	do   func(veteran)
}{
	{"board", opens("/play/easy")},
	{"daily", opens("/daily")},
	{"me", opens("/me")},
	{"leaderboard", opens("/leaderboard/easy")},
	{"sign-up", opens("/signup")},
	{"review", func(v veteran) { v.request(http.MethodGet, "/games/"+v.prefix+"1", "") }},
	{"win", func(v veteran) { v.upload("easy", testdb.PerfectEasy) }},
	{"new game", func(v veteran) { v.upload("hard", "12") }},
	{"new try", func(v veteran) { v.upload("daily/2026-03-04", "123") }},
	{"sweep", func(v veteran) {
		_, err := v.store.Sweep(v.Context(), recordEnds)
		mustSucceed(v, err)
	}},
}

func TestWorkDoesNotGrowWithARecord(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		for _, signedIn := range []bool{true, false} {
			short, long := newVeteran(t, s, source, signedIn, 300), newVeteran(t, s, source, signedIn, 3000)
			for _, habit := range habits {
				work := func(v veteran) int {
					for range 6 { // PostgreSQL may settle on another plan after five
						habit.do(v)
					}
					work, err := s.Work(t.Context(), func() { habit.do(v) })
					mustSucceed(t, err)
					return work
				}
				few, many := work(short), work(long)
				t.Log(signedIn, habit.name, few, many)
				if many > few*3/2+10 || many > 300 {
					t.Errorf("%s, signed in %t: read %d with a short record and %d with a long one", habit.name, signedIn, few, many)
				}
			}
		}
	})
}

// BenchmarkLongRecord times whole requests of a signed-in player.
func BenchmarkLongRecord(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testdb.Postgres} {
		for _, games := range []int{500, 50_000} {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				source := database(b)
				v := newVeteran(b, testdb.Open(b, source), source, true, games)
				for _, habit := range habits {
					b.Run(habit.name, func(b *testing.B) {
						for v.TB = b; b.Loop(); {
							habit.do(v)
						}
					})
				}
			})
		}
	}
}
