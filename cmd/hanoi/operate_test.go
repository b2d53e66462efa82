package main

import (
	"net/http"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestOperatorCommandsActOnARunningServer(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		site := startServer(t, source)
		hanoi := func(args ...string) *process { return launch(t, append([]string{"HANOI_DB=" + source}, args...)...) }
		signIn := func(status int, name, password string) *visitor {
			t.Helper()
			v := newGuest(site)
			v.expect(status, site, "/signin", signInForm(name, password))
			return v
		}
		ada, bo := newPlayer(site, "Ada"), newPlayer(site, "Bo")
		best, next := ada.win(site, 200), ada.win(site, 900)
		bo.win(site, 500)
		equal(t, "ranking", ranking(site), "Ada, Bo")

		for _, link := range []string{site.url + best + "?step=3", site.url + best + "#replay", best + "/"} {
			contains(t, hanoi("remove-score", link).succeeds(), "by Ada on easy")
		}
		ada.win(site, 200)
		equal(t, "ranking once the score is removed and uploaded again", ranking(site), "Bo, Ada")
		hanoi("remove-score", "nonesuch").fails(1, "game")

		hanoi("rename", "ADA", "bo").fails(1, "taken")
		hanoi("rename", "ADA", "Zoë L").succeeds()
		hanoi("rename", "--", "Bo", "-Bo-").succeeds()
		equal(t, "ranking after renaming", ranking(site), "-Bo-, Zoë L")

		hanoi("ban", "Ada").fails(1, "No player has that name")
		hanoi("ban", "zoë l").succeeds()
		equal(t, "ranking after the ban", ranking(site), "-Bo-")
		ada.expect(http.StatusSeeOther, site, "/account", nil)
		bo.expect(http.StatusNotFound, site, next, nil)
		signIn(http.StatusForbidden, "Zoë L", password)

		// As a kill leaves it: the ban is lifted, and the scores are yet to be entered.
		execute(t, testdb.Raw(t, source), `INSERT INTO reranks SELECT id, 9000000000000000, '' FROM players WHERE banned; UPDATE players SET banned = FALSE`)
		contains(t, hanoi("unban", "Zoë L").succeeds(), "Unbanned")
		contains(t, hanoi("unban", "zoë l").succeeds(), "zoë l was not banned.")
		equal(t, "ranking after the unban", ranking(site), "-Bo-, Zoë L")
		ada = signIn(http.StatusSeeOther, "Zoë L", password)

		printed := hanoi("reset-password", "Zoë L").succeeds()
		ada.expect(http.StatusSeeOther, site, "/account", nil)
		signIn(http.StatusBadRequest, "Zoë L", password)
		signIn(http.StatusSeeOther, "Zoë L", find(t, `Password: (\S+)`, printed)).get(site, "/account")
		recovery := signInForm("Zoë L", password)
		recovery.Set("code", find(t, `Recovery code: (\S+)`, printed))
		newGuest(site).expect(http.StatusOK, site, "/recover", recovery)
	})
}
