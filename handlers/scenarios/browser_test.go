package scenarios

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
)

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
