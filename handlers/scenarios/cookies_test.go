package scenarios

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestTwoSitesOnOneHostKeepTheirCookiesApart(t *testing.T) {
	t.Parallel()
	one, other := newSite(t, testdb.SQLite(t)).guest(), newSite(t, testdb.SQLite(t)).browser()
	other.jar, other.origin = one.jar, one.origin+":8081"
	games := map[*browser]string{}
	for _, b := range []*browser{one, other} {
		b.get("/play/easy")
		games[b] = b.playAsGuest("medium", "1312")
	}
	other.signUp("Ada")
	other.post("/signout", nil)
	for b, id := range games {
		equal(t, "game on show", b.get("/play/medium").shows("321111 0 2").attr("#play [name=game]", "value"), id)
	}
}

func TestASignInOutlivesAChangeOfPortOrOfCookieName(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	ada := s.player("Ada")
	token := ada.token()
	ada.origin += ":9000"
	equal(t, "on another port", ada.who(), "Ada")

	for value, name := range map[string]string{token: "Ada", strings.Repeat("A", 26): ""} {
		b := s.browser()
		b.jar.SetCookies(b.cookieURL(), []*http.Cookie{{Name: "hanoi_session", Value: value}})
		equal(t, "with a cookie of the plain name", b.get("/play/easy").text("#who bdi"), name)
		b.post("/signout", nil)
		isUntouched := func(c *http.Cookie) bool { return c.Name == "hanoi_session" && c.Value == value }
		equal(t, "that cookie, which may be another site's, is untouched", slices.ContainsFunc(b.jar.Cookies(b.cookieURL()), isUntouched), true)
		equal(t, "after signing out", b.who(), "")
	}
}

func TestCookiesAreSecureBehindAnHTTPSProxy(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	for header, secure := range map[[2]string]bool{
		{"X-Forwarded-Proto", "https"}: true, {"Forwarded", "for=192.0.2.1;proto=https"}: true, {"X-Forwarded-Ssl", "on"}: true,
		{"X-Forwarded-Proto", "http"}: false, {"Accept", "*/*"}: false,
	} {
		b := s.browser()
		b.header.Set(header[0], header[1])
		cookies := b.get("/play/easy?lang=de").header.Values("Set-Cookie")
		equal(t, "cookies", len(cookies), 2)
		for _, cookie := range cookies {
			equal(t, fmt.Sprint("Secure with ", header), strings.Contains(cookie, "; Secure"), secure)
		}
	}
}
