package main

import (
	"crypto/rand"
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/play"
)

const (
	password    = "swordfish-1883"
	perfectEasy = "121323123132121323213123121323"
)

// A visitor is one browser. Cookies ignore ports, so it keeps its session from one process to the next.
type visitor struct {
	t      *testing.T
	client *http.Client
	header http.Header
}

type reply struct {
	status int
	header http.Header
	body   string
}

func newVisitor(t *testing.T) *visitor {
	t.Helper()
	jar, err := cookiejar.New(nil)
	check(t, err)
	return &visitor{t: t, header: http.Header{}, client: &http.Client{
		Jar: jar, Timeout: patience, Transport: &http.Transport{},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}}
}

func newGuest(site *process) *visitor {
	site.t.Helper()
	v := newVisitor(site.t)
	v.get(site, "/play/easy")
	return v
}

func newPlayer(site *process, name string) *visitor {
	site.t.Helper()
	v := newGuest(site)
	v.signUp(site, name)
	return v
}

// try sends a POST if there is a form, and otherwise a GET.
func (v *visitor) try(address string, form url.Values) (reply, error) {
	method := http.MethodGet
	if form != nil {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(v.t.Context(), method, address, strings.NewReader(form.Encode()))
	if err != nil {
		return reply{}, err
	}
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	response, err := v.client.Do(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(body)}, err
}

func (v *visitor) send(site *process, path string, form url.Values) reply {
	v.t.Helper()
	r, err := v.try(site.url+path, form)
	check(v.t, err)
	return r
}

func (v *visitor) expect(status int, site *process, path string, form url.Values) reply {
	v.t.Helper()
	r := v.send(site, path, form)
	if r.status != status {
		v.t.Fatalf("%s: got %d, want %d\n%s\n%s", path, r.status, status, r.body, &site.stderr)
	}
	return r
}

func (v *visitor) get(site *process, path string) string {
	v.t.Helper()
	return v.expect(http.StatusOK, site, path, nil).body
}

const recoveryCodePattern = `([A-Z2-7]{5}(-[A-Z2-7]{5}){3})`

func (v *visitor) signUp(site *process, name string, ticked ...string) (recoveryCode string) {
	v.t.Helper()
	form := signInForm(name, password)
	form["games"] = ticked
	form.Set("owner", "guest")
	return find(v.t, recoveryCodePattern, v.get(site, v.expect(http.StatusSeeOther, site, "/signup", form).header.Get("Location")))
}

func signInForm(name, password string) url.Values {
	return url.Values{"name": {name}, "password": {password}}
}

var rankedName = regexp.MustCompile(`scope="row">\s*<bdi[^>]*>(.*?)</bdi>`)

// ranking returns the names on Easy's leaderboard, best first.
func ranking(site *process) string {
	site.t.Helper()
	var names []string
	for _, match := range rankedName.FindAllStringSubmatch(newVisitor(site.t).get(site, "/leaderboard/easy"), -1) {
		names = append(names, match[1])
	}
	return strings.Join(names, ", ")
}

// A script is a game of Easy as a page holds it: inputs at a steady pace, of which some are acknowledged.
type script struct {
	id, log string
	pace    int64 // ms from one input to the next
	acked   int
}

func newScript(pace int64) *script { return &script{id: rand.Text(), log: perfectEasy, pace: pace} }

func (s *script) left() int { return len(s.log) - s.acked }

func (s *script) times(from, to int) string {
	var times []int64
	for i := from; i < to; i++ {
		times = append(times, int64(i)*s.pace)
	}
	return play.FormatTimes(times)
}

// next is the request that carries the next n inputs.
func (s *script) next(n int) url.Values {
	return url.Values{
		"game": {s.id}, "puzzle": {"easy"}, "offset": {strconv.Itoa(s.acked)},
		"inputs": {s.log[s.acked : s.acked+n]}, "times": {s.times(s.acked, s.acked+n)},
	}
}

// accept moves on by n inputs if a reply acknowledges exactly those.
func (s *script) accept(r reply, n int) error {
	if ack, want := r.header.Get("Hanoi-Ack"), fmt.Sprint(s.id, " ", s.acked+n); r.status != http.StatusOK || ack != want {
		return fmt.Errorf("got %d with the acknowledgement %q, want %q: %s", r.status, ack, want, r.body)
	}
	s.acked += n
	return nil
}

func (v *visitor) play(site *process, s *script, n int) (board string) {
	v.t.Helper()
	r := v.send(site, "/sync", s.next(n))
	check(v.t, s.accept(r, n))
	return r.body
}

// win uploads a perfect game, and returns its review's path.
func (v *visitor) win(site *process, pace int64) string {
	v.t.Helper()
	return find(v.t, `href="(/games/\w+)"`, v.play(site, newScript(pace), len(perfectEasy)))
}

// resumes checks that a reload shows the acknowledged part of a game.
func (v *visitor) resumes(site *process, s *script) {
	v.t.Helper()
	contains(v.t, v.get(site, "/play/easy"), s.id, `data-log="`+s.log[:s.acked]+`"`, `data-times="`+s.times(0, s.acked)+`"`)
}

func queryOne[T any](t *testing.T, db *sql.DB, query string, args ...any) (value T) {
	t.Helper()
	check(t, db.QueryRowContext(t.Context(), query, args...).Scan(&value))
	return value
}

func execute(t *testing.T, db *sql.DB, query string) {
	t.Helper()
	_, err := db.ExecContext(t.Context(), query)
	check(t, err)
}
