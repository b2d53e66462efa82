package scenarios

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/account"
)

func TestFailuresAreThrottledAcrossInstances(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Ada")
		b := s.guest()
		elsewhere := *b
		elsewhere.site = s.twin()
		var checked atomic.Int32
		together(16, func(i int) {
			if []*browser{b, &elsewhere}[i%2].signIn("Ada", "not the one").status == 400 {
				checked.Add(1)
			}
		})
		equal(t, "guesses checked", checked.Load(), 10)
		refusal := elsewhere.signIn("ADA", password).refuses(429, "Try again in 15 minutes")
		equal(t, "Retry-After", refusal.header.Get("Retry-After"), "900")
		s.wait(15 * time.Minute)
		for range 11 {
			b.signIn("Ada", password).is(200)
		}
	})
}

func TestAStrangerCannotLockAPlayerOut(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		own := s.player("Ada")
		own.fill("/signout", nil)
		guess := fields{"name": "Ada", "password": "not the one", "code": "AAAAA"}
		for range 50 {
			s.browser().fill("/recover", guess).is(400)
		}
		s.browser().fill("/recover", guess).is(429)

		own.fill("/recover", guess).is(400)
		atHome := s.browser()
		atHome.address = "198.51.100.7"
		atHome.fill("/recover", guess).is(400)
		s.player("Bob")
		s.browser().fill("/recover", guess.with(fields{"name": "Bob"})).is(400)
	})
}

func TestAClassSignsUpAtOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		together(40, func(i int) {
			s.browser().fill("/signup", fields{"name": fmt.Sprint("pupil ", i), "password": password}).has("#recovery-code")
		})
		equal(t, "players", s.count("players"), 40)
	})
}

func TestReturnAddressesAreLocal(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Ada")
		for next, want := range map[string]string{
			"/practice?rods=4&start=12": "/practice?rods=4&start=12",
			"":                          "/",
			"guide":                     "/",
			"https://other.test/":       "/",
			"//other.test":              "/",
			`/\other.test`:              "/",
			"/\t/other.test":            "/",
			"javascript:alert(1)":       "/",
			"/.//other.test":            "/other.test",
			"/%2Fother.test":            "/other.test",
		} {
			equal(t, "next for "+next, b.get("/signin?next=" + url.QueryEscape(next)).hidden("form")["next"], want)
		}
		for next, want := range map[string]string{"/guide": "/guide", "//other.test/guide": "/play/easy"} {
			landed := b.fill("/signin", fields{"name": "Ada", "password": password, "next": next}).url
			equal(t, "address after sign-in", landed.String(), b.origin+want)
		}
	})
}

func TestCrossSitePostsAreRefused(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Ada")
		form := upload("easy", perfect, 9000).with(fields{"input": "1", "name": "Bob", "password": password})
		for _, b.header = range []http.Header{{"Sec-Fetch-Site": {"cross-site"}}, {"Origin": {"http://other.test"}}, {"Origin": {"null"}}} {
			for _, path := range []string{"/sync", "/play", "/signup", "/signin", "/signout", "/account/delete"} {
				b.post(path, form).refuses(403, "another site")
			}
		}
		equal(t, "games", s.count("games"), 0)
		equal(t, "player", b.who(), "Ada")
	})
}

func sessionCookie(p *page) string {
	cookie, err := http.ParseSetCookie(p.header.Get("Set-Cookie"))
	must(p.b.t, err)
	return fmt.Sprintf("%s secure=%t httponly=%t lax=%t", strings.Replace(cookie.Name, p.b.store.SiteID, "SITE", 1), cookie.Secure, cookie.HttpOnly, cookie.SameSite == http.SameSiteLaxMode)
}

// On plain http a browser sends Origin, and no Sec-Fetch-Site.
func TestSignInOnAPlainHTTPHostName(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Ada")
		b := s.browser()
		b.origin = "http://classroom.test:8080"
		form := b.get("/signin")
		equal(t, "cookie", sessionCookie(form), "hanoi_session_SITE_8080 secure=false httponly=true lax=true")
		equal(t, "HSTS", form.header.Get("Strict-Transport-Security"), "")
		equal(t, "Referrer-Policy", form.header.Get("Referrer-Policy"), "same-origin")
		b.header.Set("Origin", b.origin)
		b.signIn("Ada", password).is(200).says("#who", "Ada")
	})
}

func TestHTTPSBehindAProxy(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.browser()
		p := b.get("/play/easy").has(`link[rel=canonical][href="https://public.test/play/easy"]`)
		equal(t, "cookie", sessionCookie(p), "hanoi_session_SITE secure=true httponly=true lax=true")
		equal(t, "HSTS", p.header.Get("Strict-Transport-Security"), "max-age=31536000")
		b.header.Set("Origin", "https://public.test")
		b.origin = "https://hanoi.test"
		b.signUp("Ada")
	}, func(s *site) { s.PublicURL = &url.URL{Scheme: "https", Host: "public.test"} })
}

func TestNewSessionsPerAddress(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		begin := func(address, forwardedFor string) *page {
			b := s.guest()
			b.address = address
			b.header.Set("X-Forwarded-For", forwardedFor)
			return b.sync(upload("easy", "1", 0))
		}
		const proxy = "203.0.113.9"
		first := begin("192.0.2.1", "").is(200).b
		for _, c := range []struct {
			why, address, forwardedFor string
			status                     int
		}{
			{"the same address", "192.0.2.1", "", 429},
			{"a header from no proxy", "192.0.2.1", "198.51.100.1", 429},
			{"the same client through the proxy", proxy, "192.0.2.1", 429},
			{"a client's own claim through the proxy", proxy, "198.51.100.2, 192.0.2.1", 429},
			{"another client through the proxy", proxy, "198.51.100.3", 200},
			{"a private address", "10.0.0.1", "198.51.100.4", 200},
			{"a private address is no proxy", "10.0.0.1", "198.51.100.5", 429},
			{"IPv6", "[2001:db8::1]", "", 200},
			{"the same /64", "[2001:db8::2]", "", 429},
			{"another /64", "[2001:db8:0:1::1]", "", 200},
		} {
			equal(t, "status for "+c.why, begin(c.address, c.forwardedFor).status, c.status)
		}
		begin("192.0.2.1", "").refuses(429, "Too many new sessions from this network")
		first.sync(upload("easy", "1", 0)).acks(1)
		s.wait(time.Hour)
		begin("192.0.2.1", "").acks(1)
	}, func(s *site) {
		s.Accounts = account.New(s.store, s.now, 1)
		s.TrustedProxies = []*net.IPNet{{IP: net.IPv4(203, 0, 113, 0), Mask: net.CIDRMask(24, 32)}}
	})
}

func TestRequestRate(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.browser()
		p := b.get("/guide").is(200)
		for i := 0; i < 100 && p.status == 200; i++ {
			p = b.get("/guide")
		}
		equal(t, "Retry-After", p.refuses(429, "limit is 1 a second").header.Get("Retry-After"), "1")
		b.get("/healthz").is(200)
		b.address = "198.51.100.7"
		b.get("/guide").is(200)
	}, func(s *site) { s.RequestsPerSecond = 1 })
}

func TestOpenGamesLimit(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b, first := s.guest(), upload("easy", perfect, 9000)
		b.sync(first.part(0, 2)).acks(2)
		s.exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 499)
			INSERT INTO games (id, session_id, player_id, puzzle, version, assisted, created_at, first_lift_at, started_at,
				played_at, ms, finished_at, won_at, replay_id, moves, par, score, server_timed, unranked, log, recent_gaps)
			SELECT 'filler' || i, session_id, player_id, 'filler/' || i, version, assisted, created_at,
				first_lift_at, started_at, played_at, ms, finished_at, won_at, replay_id, moves, par, score,
				server_timed, unranked, log, recent_gaps FROM games, n`)
		b.sync(upload("hard", "1", 0)).refuses(409, "500 unfinished games")
		s.guest().sync(upload("hard", "1", 0)).acks(1)

		b.get("/play/easy").press("#restart").shows("1111 0 0")
		b.get("/play/easy").enter("12").press("#restart").shows("1111 0 0")
		b.sync(upload("hard", "1", 0)).refuses(409, "500 unfinished games")
		s.wait(time.Second)
		b.sync(first.with(b.get("/play/easy").hidden("#play"))).acks(30)
		b.sync(upload("hard", "1", 0)).acks(1)
	})
}

func TestAFailedCommitIsNeverAcknowledged(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.player("Ada"), upload("easy", perfect, 9000)
		b.sync(u.part(0, 29)).acks(29)
		s.exec(`ALTER TABLE entry_counts RENAME TO away`)
		reply := b.sync(u).refuses(503, "Your saved games are safe")
		equal(t, "acknowledgement or refusal", reply.header.Get("Hanoi-Ack")+reply.header.Get("Hanoi-Refusal"), "")
		equal(t, "wins without their score", s.count("games WHERE won_at > 0")+s.count("entries"), 0)
		s.exec(`ALTER TABLE away RENAME TO entry_counts`)
		b.sync(u).acks(30).says("#standing", "Rank 1.")

		b.get("/readyz").is(200)
		must(t, s.store.Close())
		b.get("/readyz").is(503)
		b.get("/healthz").is(200)
		b.get("/play/easy").refuses(503, "Try again shortly")
	})
}
