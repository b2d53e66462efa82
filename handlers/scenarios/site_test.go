// Package scenarios tests the whole site through its router, on both databases, as browsers without JavaScript use it.
package scenarios

import (
	"cmp"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/PuerkitoBio/goquery"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/handlers"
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

// A browser keeps cookies and follows redirects. Its requests go straight to the router.
type browser struct {
	*site
	jar     http.CookieJar
	origin  string
	address string
	header  http.Header
}

func (s *site) browser() *browser {
	jar, err := cookiejar.New(nil)
	must(s.t, err)
	return &browser{site: s, jar: jar, origin: "http://hanoi.test", address: "192.0.2.1", header: http.Header{}}
}

// guest returns a browser that has opened a board, and so has a cookie.
func (s *site) guest() *browser {
	b := s.browser()
	b.get("/play/easy").is(200)
	return b
}

func (s *site) player(name string) *browser {
	s.t.Helper()
	b := s.guest()
	b.signUp(name)
	return b
}

func (b *browser) RoundTrip(sent *http.Request) (*http.Response, error) {
	r := httptest.NewRequestWithContext(sent.Context(), sent.Method, sent.URL.RequestURI(), sent.Body)
	r.Host, r.Header, r.RemoteAddr = sent.URL.Host, sent.Header.Clone(), b.address+":1234"
	maps.Copy(r.Header, b.header)
	recorder := httptest.NewRecorder()
	b.handler.ServeHTTP(recorder, r)
	response := recorder.Result()
	response.Request = sent
	return response, nil
}

type fields map[string]string

func (f fields) with(more fields) fields {
	all := maps.Clone(f)
	maps.Copy(all, more)
	return all
}

func (f fields) encode() string {
	values := url.Values{}
	for name, value := range f {
		values.Set(name, value)
	}
	return values.Encode()
}

func (b *browser) send(method, path, body string) *page {
	b.t.Helper()
	r, err := http.NewRequestWithContext(b.t.Context(), method, b.origin+path, strings.NewReader(body))
	must(b.t, err)
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := (&http.Client{Transport: b, Jar: b.jar}).Do(r)
	must(b.t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(b.t, err)
	document, err := goquery.NewDocumentFromReader(strings.NewReader(string(text)))
	must(b.t, err)
	document.Find("template[data-mode]").Remove() // only some of them come to life
	ids := map[string]bool{}
	for _, element := range document.Find("[id]").EachIter() {
		if id := element.AttrOr("id", ""); ids[id] {
			b.t.Errorf("%s has the id %s twice", path, id)
		}
		ids[element.AttrOr("id", "")] = true
	}
	return &page{document, b, response.StatusCode, response.Header, response.Request.URL, string(text)}
}

func (b *browser) get(path string) *page { return b.send(http.MethodGet, path, "") }

func (b *browser) post(path string, f fields) *page { return b.send(http.MethodPost, path, f.encode()) }

func (b *browser) cookieURL() *url.URL {
	address, err := url.Parse(b.origin)
	must(b.t, err)
	return address
}

func (s *site) cookieName() string { return "hanoi_session_" + s.store.SiteID }

func (b *browser) token() string {
	for _, cookie := range b.jar.Cookies(b.cookieURL()) {
		if cookie.Name == b.cookieName() {
			return cookie.Value
		}
	}
	return ""
}

func (b *browser) withToken(token string) *browser {
	b.jar.SetCookies(b.cookieURL(), []*http.Cookie{{Name: b.cookieName(), Value: token, Path: "/"}})
	return b
}

// formPages has the page that holds a form, where that is not the form's own address.
var formPages = map[string]string{
	"/signout": "/account", "/account/password": "/account", "/account/recovery-code": "/account", "/account/delete": "/account",
}

// fill opens a form's page and sends the form with its hidden fields, as a browser does.
func (b *browser) fill(action string, typed fields) *page {
	b.t.Helper()
	return b.post(action, b.get(cmp.Or(formPages[action], action)).hidden("main form[action='"+action+"']").with(typed))
}

func (b *browser) signUp(name string) (recoveryCode string) {
	b.t.Helper()
	return b.fill("/signup", fields{"name": name, "password": password}).is(200).text("#recovery-code")
}

func (b *browser) signIn(name, password string) *page {
	return b.fill("/signin", fields{"name": name, "password": password})
}

// who returns the signed-in player's name, or "" for a guest.
func (b *browser) who() string { return b.get("/guide").is(200).text("#who bdi") }

// upload is a new game whose inputs are spread evenly over ms, sent as the last is made.
func upload(puzzle, inputs string, ms int64) fields {
	times := make([]int64, len(inputs))
	for i := 1; i < len(times); i++ {
		times[i] = ms * int64(i) / int64(len(times)-1)
	}
	return fields{
		"game": play.NewGameID(), "puzzle": puzzle, "offset": "0",
		"inputs": inputs, "times": play.FormatTimes(times), "age": fmt.Sprint(ms),
	}
}

// part is the request that carries some of an upload's inputs.
func (f fields) part(from, to int) fields {
	times := strings.Fields(f["times"])[from:to]
	return f.with(fields{"offset": strconv.Itoa(from), "inputs": f["inputs"][from:to], "times": strings.Join(times, " "), "age": times[len(times)-1]})
}

func (b *browser) sync(f fields) *page { return b.post("/sync", f) }

// win plays a perfect Easy game, a second after whatever came before.
func (b *browser) win(ms int64) *page {
	b.t.Helper()
	b.wait(time.Second)
	return b.sync(upload("easy", perfect, ms)).is(200)
}

func (s *site) solution(name string) (log string) {
	puzzle, err := s.Play.Puzzle(s.t.Context(), name)
	must(s.t, err)
	solver, err := game.NewSolver(puzzle.Puzzle)
	must(s.t, err)
	for _, m := range solver.Solve(puzzle.Start) {
		log += fmt.Sprint(m.From*10 + m.To)
	}
	return log
}

type page struct {
	*goquery.Document
	b      *browser
	status int
	header http.Header
	url    *url.URL
	body   string
}

func (p *page) is(status int) *page {
	p.b.t.Helper()
	if p.status != status {
		p.b.t.Fatalf("%s: status %d, want %d: %.300s", p.url, p.status, status, p.message())
	}
	return p
}

// message returns what a page or a plain reply says is wrong.
func (p *page) message() string {
	if p.Find("main").Length() == 0 {
		return p.body
	}
	return p.text("#message, .error, #announcer")
}

func (p *page) text(selector string) string { return strings.Join(p.texts(selector), " ") }

func (p *page) texts(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

func (p *page) attr(selector, name string) string { return p.Find(selector).AttrOr(name, "") }

func (p *page) has(selector string) *page {
	p.b.t.Helper()
	if p.Find(selector).Length() == 0 {
		p.b.t.Errorf("%s has no %s", p.url, selector)
	}
	return p
}

func (p *page) says(selector, want string) *page {
	p.b.t.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.b.t.Errorf("%s: %s says %q, want %q", p.url, selector, got, want)
	}
	return p
}

func (p *page) refuses(status int, want string) *page {
	p.b.t.Helper()
	if p.status != status || !strings.Contains(p.message(), want) {
		p.b.t.Errorf("%s: %d %.300q, want %d %q", p.url, p.status, p.message(), status, want)
	}
	return p
}

// shows checks the board, written as position, held rod and moves.
func (p *page) shows(want string) *page {
	p.b.t.Helper()
	p.is(200)
	equal(p.b.t, "board", p.attr("#board", "data-position")+" "+p.attr("#board", "data-held")+" "+p.attr("#board", "data-moves"), want)
	return p
}

func (p *page) acks(length int) *page {
	p.b.t.Helper()
	_, got, _ := strings.Cut(p.is(200).header.Get("Hanoi-Ack"), " ")
	equal(p.b.t, "acknowledged length", got, strconv.Itoa(length))
	return p
}

func (p *page) follow(selector string) *page {
	p.b.t.Helper()
	address, _, _ := strings.Cut(p.has(selector).attr(selector, "href"), "#")
	return p.b.get(address)
}

func (p *page) hidden(form string) fields {
	f := fields{}
	for _, input := range p.Find(form + " input[type=hidden]").EachIter() {
		f[input.AttrOr("name", "")] = input.AttrOr("value", "")
	}
	return f
}

// press submits the play form by one of its buttons, as a browser without JavaScript does.
func (p *page) press(button string) *page {
	p.b.t.Helper()
	p.has(button)
	return p.b.post("/play", p.hidden("#play").with(fields{p.attr(button, "name"): p.attr(button, "value")}))
}

func (p *page) enter(move string) *page {
	return p.b.post("/play", p.hidden("#typed").with(fields{"move": move}))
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
