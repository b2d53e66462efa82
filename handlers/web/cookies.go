package web

import (
	"net"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
)

// Browsers send a host's cookies to all of its ports, so these names go on to say whose they are.
const (
	sessionCookie = "hanoi_session"  // then the database's id and the port
	ownerCookie   = "hanoi_owner"    // then the port; it tells an offline page who is playing, and the server never believes it
	LeavingCookie = "hanoi_leaving_" // then a pupil's tag; a page sets it when they press "Not you?"
)

func portSuffix(r *http.Request) string {
	_, text, _ := net.SplitHostPort(r.Host) // without a port there is no suffix
	if port, err := strconv.ParseUint(text, 10, 16); err == nil {
		return "_" + strconv.FormatUint(port, 10)
	}
	return ""
}

// mostSessionCookies bounds the look-ups of one request.
const mostSessionCookies = 12

// sessionCookies returns those that could be this site's: the one of its own name, and then the newest first.
// Another may be from an earlier release or another port, or be another site's.
func sessionCookies(r *http.Request, ownName string) []*http.Cookie {
	cookies := slices.DeleteFunc(r.Cookies(), func(c *http.Cookie) bool { return !strings.HasPrefix(c.Name, sessionCookie) || c.Name == ownName })
	cookies = append(cookies, r.CookiesNamed(ownName)...)
	slices.Reverse(cookies)
	return cookies[:min(len(cookies), mostSessionCookies)]
}

// SentCookie reports whether the request came with a session cookie.
func SentCookie(c echo.Context) bool { return len(sessionCookies(c.Request(), "")) > 0 }

var forwardedByHTTPS = regexp.MustCompile(`(?i)proto="?https`)

// CameByHTTPS believes any sign of it, since a false one costs only its sender a cookie.
func (s *Site) CameByHTTPS(r *http.Request) bool {
	return s.IsHTTPS() || echo.LegacySchemeExtractor()(r) == "https" ||
		forwardedByHTTPS.MatchString(r.Header.Get("Forwarded")) || strings.HasPrefix(r.Header.Get("Origin"), "https://")
}

// ExpireCookie tells the browser to drop a cookie.
func ExpireCookie(w http.ResponseWriter, name string) {
	http.SetCookie(w, &http.Cookie{Name: name, Path: "/", MaxAge: -1})
}

// IsLeaving reports whether the visitor has pressed "Not you?" on a page that has yet to send their waiting games and sign them out.
func IsLeaving(r *http.Request, v *account.Visitor) bool {
	if v.PlayerID == 0 {
		return false
	}
	_, err := r.Cookie(LeavingCookie + play.OwnerTag(v.Session))
	return err == nil
}
