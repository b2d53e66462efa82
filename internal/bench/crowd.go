package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
)

const (
	connections = 64
	sessions    = 1000
	signedInOne = 10  // in this many players has an account, so that wins reach the leaderboards
	inputGap    = 200 // ms between one player's inputs, as claimed
)

// A crowd is the players of one server.
type crowd struct {
	url            string
	checks         bool // whether replies carry acknowledgements
	transport      *http.Transport
	players        []*player
	replies, bytes atomic.Int64
}

type player struct {
	cookie, gameID, replaces, puzzle string
	log                              string // all that they mean to play
	sent                             int
}

func newCrowd(url string, checks bool) *crowd {
	c := &crowd{url: url, checks: checks, transport: &http.Transport{MaxConnsPerHost: connections, MaxIdleConnsPerHost: connections}}
	for range sessions {
		p := &player{cookie: "hanoi_session=" + play.NewGameID()} // of the real length, for the bare server
		p.begin(realGame())
		c.players = append(c.players, p)
	}
	return c
}

var perfectLogs = func() (logs []string) {
	for _, level := range puzzle.Levels() {
		solver, _ := game.NewSolver(level.Puzzle) // every level is within its limits
		var log []byte
		for _, m := range solver.Solve(level.Start) {
			log = fmt.Appendf(log, "%d%d", m.From, m.To)
		}
		logs = append(logs, string(log))
	}
	return logs
}()

// realGame is a win on a random level, with about one move in eight undone and made again.
func realGame() (name, log string) {
	level := rand.IntN(len(perfectLogs))
	for rest := perfectLogs[level]; rest != ""; rest = rest[2:] {
		if log += rest[:2]; len(rest) > 2 && rand.IntN(8) == 0 {
			log += "u" + rest[:2]
		}
	}
	return puzzle.Levels()[level].Name, log
}

func (p *player) begin(name, log string) {
	p.replaces, p.gameID, p.puzzle, p.log, p.sent = p.gameID, play.NewGameID(), name, log, 0
}

func (c *crowd) request(p *player, method, path, form string) (http.Header, error) {
	r, err := http.NewRequestWithContext(context.Background(), method, c.url+path, strings.NewReader(form))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r.Header.Set("Sec-Fetch-Site", "same-origin")
	r.Header.Set("Cookie", p.cookie)
	reply, err := c.transport.RoundTrip(r)
	if err != nil {
		return nil, err
	}
	defer reply.Body.Close()
	size, err := io.Copy(io.Discard, reply.Body)
	if err == nil && reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("%s %s: %s", method, path, reply.Status)
	}
	if path == "/sync" {
		c.replies.Add(1)
		c.bytes.Add(size)
	} else if cookie := reply.Header.Get("Set-Cookie"); cookie != "" {
		p.cookie, _, _ = strings.Cut(cookie, ";")
	}
	return reply.Header, err
}

// send posts a player's next inputs, and checks that they are acknowledged.
func (c *crowd) send(p *player, inputs int) error {
	if p.sent == len(p.log) {
		p.begin(realGame())
	}
	end := p.sent + inputs
	form := fmt.Appendf(nil, "game=%s&puzzle=%s&offset=%d&age=%d&inputs=%s&times=", p.gameID, p.puzzle, p.sent, (end-1)*inputGap, p.log[p.sent:end])
	for i := p.sent; i < end; i++ {
		form = append(strconv.AppendInt(form, int64(i*inputGap), 10), '+')
	}
	if p.sent == 0 {
		form = append(form, "&restart-age=0&replaces="+p.replaces...)
	}
	header, err := c.request(p, http.MethodPost, "/sync", string(form))
	p.sent = end
	if ack := header.Get("Hanoi-Ack"); err == nil && c.checks && ack != p.gameID+" "+strconv.Itoa(end) {
		return fmt.Errorf("input %d of %s was acknowledged as %q", end, p.gameID, ack)
	}
	return err
}

// arrive gives each player a session and a game under way.
func (c *crowd) arrive() error {
	var arrived atomic.Int64
	_, err := c.each(connections, 0, func(p *player) (err error) {
		p.cookie = ""
		if _, err = c.request(p, http.MethodGet, "/play/easy", ""); err != nil {
			return err
		}
		if n := arrived.Add(1); n%signedInOne == 0 {
			if _, err = c.request(p, http.MethodPost, "/signup", fmt.Sprintf("name=player+%d&password=%s", n, p.gameID)); err != nil {
				return err
			}
		}
		return c.send(p, 1+rand.IntN(len(p.log)-1))
	})
	return err
}

func (c *crowd) replySize() int { return int(c.bytes.Load() / c.replies.Load()) }

// A round is what one stretch of load measured.
type round struct {
	perSecond float64
	latencies []float64 // ms
}

// each has a number of workers take their players in turn: once, and then until the time is up.
func (c *crowd) each(workers int, length time.Duration, act func(*player) error) (round, error) {
	latencies, began := make([][]float64, workers), time.Now()
	var group errgroup.Group
	for w := range workers {
		group.Go(func() error {
			for first := true; first || time.Since(began) < length; first = false {
				for i := w; i < len(c.players); i += workers {
					sent := time.Now()
					if err := act(c.players[i]); err != nil {
						return err
					}
					latencies[w] = append(latencies[w], milliseconds(time.Since(sent)))
				}
			}
			return nil
		})
	}
	err := group.Wait()
	took, all := time.Since(began), slices.Concat(latencies...)
	return round{perSecond: float64(len(all)) / took.Seconds(), latencies: all}, err
}

func (c *crowd) click(workers int, length time.Duration) (round, error) {
	return c.each(workers, length, func(p *player) error { return c.send(p, 1) })
}
