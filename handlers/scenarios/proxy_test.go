package scenarios

import (
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestEncodingsAreWeighed(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	asset := s.browser().get("/guide").attr("link[rel=stylesheet]", "href")
	for header, coding := range map[string]string{
		"":                        "",
		"gzip, deflate, br, zstd": "gzip",
		"gzip;q=0":                "",
		"br;q=0, gzip;q=0.5":      "gzip",
		"GZIP ; Q=0.000 , br":     "",
		"*":                       "gzip",
		"*, br;q=0":               "gzip",
		"identity, *;q=0":         "",
		"gzip, *;q=0":             "gzip",
		"brie, notgzip":           "",
		"gzip;q=much":             "",
	} {
		for _, path := range []string{"/guide", asset} {
			reply := s.fetch(path, header).Header()
			equal(t, path+" for "+header, reply.Get("Content-Encoding"), coding)
			equal(t, "mentions in Vary", strings.Count(strings.Join(reply.Values("Vary"), ","), "Accept-Encoding"), 1)
		}
	}
}

func TestForwardedAddressesMayHavePorts(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t), func(s *site) {
		s.Accounts = account.New(s.store, s.now, 1)
		s.TrustedProxies = []*net.IPNet{{IP: net.IPv4(203, 0, 113, 0), Mask: net.CIDRMask(24, 32)}}
	})
	// Each address may begin one session, so a 429 shows that it was seen before.
	for _, c := range []struct {
		forwardedFor []string
		status       int
	}{
		{[]string{"192.0.2.1:50000"}, 200},
		{[]string{"192.0.2.2:50000"}, 200},
		{[]string{"192.0.2.1:50001"}, 429},
		{[]string{"192.0.2.1"}, 429},
		{[]string{"[::ffff:192.0.2.1]:1"}, 429},
		{[]string{"192.0.2.3:1, 192.0.2.1:1, 203.0.113.7:443"}, 429},
		{[]string{"192.0.2.3:1", "203.0.113.7:443"}, 200},
		{[]string{"[2001:db8::1]:50000"}, 200},
		{[]string{"2001:db8::2"}, 429},
		{[]string{"[2001:db8::3]"}, 429},
		{[]string{"192.0.2.4, unknown"}, 200}, // counts as the proxy itself
		{nil, 429},
	} {
		b := s.guest()
		b.address, b.header["X-Forwarded-For"] = "203.0.113.9", c.forwardedFor
		equal(t, strings.Join(c.forwardedFor, " and "), b.sync(upload("easy", "1", 0)).status, c.status)
	}
}

func TestARewrittenHostIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).guest()
	b.header = http.Header{"Origin": {"http://school.test"}}
	for _, path := range []string{"/sync", "/signup"} {
		b.post(path, nil).refuses(403, "rewriting the Host header").refuses(403, "--public-url")
	}
	b.header.Set("Sec-Fetch-Site", "cross-site")
	equal(t, "a browser's own verdict", b.post("/sync", nil).message(), "That form was sent from another site, so nothing was changed.")
}
