package main

import (
	"net/http"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestASchoolsOwnSite(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		site := startServer(t, source, "--site-name", " Oak & Ash  School ", "--signup", "Closed")
		hanoi := func(args ...string) *process { return launch(t, append([]string{"HANOI_DB=" + source}, args...)...) }
		guest := newGuest(site)
		for _, path := range []string{"/play/easy", "/guide", "/offline/shell"} {
			page := guest.expect(http.StatusOK, site, path, nil).body
			contains(t, find(t, `<title>(.*?)</title>`, page), " · Oak &amp; Ash School")
			contains(t, find(t, `(?s)class="brand"(.*?)</a>`, page), "Oak &amp; Ash School")
		}
		contains(t, guest.expect(http.StatusOK, site, "/manifest.webmanifest", nil).body, `"name":"Oak \u0026 Ash School"`)

		guest.win(site, 500)
		contains(t, guest.expect(http.StatusForbidden, site, "/signup", nil).body, "Sign-up is closed")
		contains(t, guest.expect(http.StatusOK, site, "/me", nil).body, "ask whoever runs this site")
		guest.expect(http.StatusForbidden, site, "/signup", signInForm("Ada", password))
		equal(t, "a link to sign-up", strings.Contains(guest.expect(http.StatusOK, site, "/signin", nil).body, "/signup?"), false)

		printed := hanoi("add-player", "Ada").succeeds()
		hanoi("add-player", "ADA").fails(1, "taken")
		hanoi("add-player", "\u0301").fails(1, "can be seen")
		ada := newGuest(site)
		ada.expect(http.StatusSeeOther, site, "/signin", signInForm("Ada", find(t, `Password: (\S+)`, printed)))
		ada.expect(http.StatusNotFound, site, "/admin", nil)

		contains(t, hanoi("moderators").succeeds(), "no moderators")
		hanoi("add-moderator", "Bo").fails(1, "No player has that name")
		hanoi("add-moderator", "ada").succeeds()
		equal(t, "moderators", strings.TrimSpace(hanoi("moderators").succeeds()), "Ada")
		contains(t, ada.expect(http.StatusOK, site, "/admin", nil).body, "The operator made an account for")
		hanoi("remove-moderator", "ada").succeeds()
		ada.expect(http.StatusNotFound, site, "/admin", nil)

		recovery := signInForm("Ada", password)
		recovery.Set("code", find(t, `Recovery code: (\S+)`, printed))
		newGuest(site).expect(http.StatusOK, site, "/recover", recovery)
	})
}

func TestBadSiteFlags(t *testing.T) {
	t.Parallel()
	launch(t, "--signup", "no").fails(2, "open or closed")
	launch(t, "--site-name", strings.Repeat("x", 61)).fails(2, "at most 60")
}
