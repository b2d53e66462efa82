package scenarios

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func (s *site) moderator(name string) *browser {
	b := s.player(name)
	must(s.t, s.Accounts.SetModerator(s.t.Context(), name, true))
	return b
}

func (b *browser) findPlayer(name string) *page {
	return b.get("/admin?q=" + url.QueryEscape(name)).is(200).follow("#found a").is(200)
}

func (p *page) action(name string, typed fields) filledForm {
	return p.fill(`form:has([name=action][value="`+name+`"])`, typed)
}

func TestModeration(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		mod, rude := s.moderator("Mo"), s.player("Rude 100%")
		s.player("Bob")
		rude.win(20_000)
		best := rude.win(9000).attr("#review", "href")
		twice := func(f filledForm) *page {
			shown, other := waysToSendTwice["at once"](mod, f)
			equal(t, "the other reply", other.is(200).text("#done, #issued"), shown.is(200).text("#done, #issued"))
			equal(t, "a third reply", mod.submit(f).is(200).text("#done, #issued"), shown.text("#done, #issued"))
			return shown
		}
		for query, want := range map[string][]string{"RUDE": {"Rude 100%"}, "%": {"Rude 100%"}, "o": {"Mo", "Bob"}, "_": nil, "\x00": nil} {
			equal(t, "found by "+query, strings.Join(mod.get("/admin?q="+url.QueryEscape(query)).is(200).texts("#found a"), "/"), strings.Join(want, "/"))
		}

		account := mod.findPlayer("rude")
		mod.submit(account.action("rename", fields{"name": "bob"})).is(400).says("#name-error", "taken")
		twice(account.action("rename", fields{"name": "Kind"})).says("#done", "Mo renamed Rude 100% to Kind.")

		removal := mod.get("/leaderboard/easy").follow("tbody a.remove")
		equal(t, "the review's link", mod.get(best).attr("a.remove", "href"), removal.url.RequestURI())
		twice(removal.action("remove-score", nil)).says("#done", "has been removed")
		equal(t, "board", mod.get("/leaderboard/easy").rows(), []string{"1 Kind 9,980"})

		banned := twice(account.action("ban", nil)).has("[data-banned]")
		equal(t, "banned player, and rows", []any{rude.who(), len(mod.get("/leaderboard/easy").rows())}, []any{"", 0})
		twice(banned.action("unban", nil))
		rude.signIn("Kind", password).is(200)

		reset := account.action("reset-password", nil)
		issued := twice(reset)
		equal(t, "player after the reset", rude.who(), "")
		rude.signIn("Kind", issued.text("#new-password")).says("#who", "Kind")
		equal(t, "secrets shown to another moderator", s.moderator("Max").findPlayer("kind").text("#issued"), "")
		rude.fill("/recover", fields{"name": "Kind", "code": issued.text("#recovery-code"), "password": password}).is(200)
		equal(t, "secrets that no longer work", mod.findPlayer("kind").text("#issued"), "")
		s.wait(day)
		mod.submit(reset).refuses(400, "since that form was opened")

		equal(t, "record", mod.get("/admin").texts("#actions li > span"), []string{
			"The operator made Max a moderator.", "Mo reset the password of Kind.", "Mo unbanned Kind.", "Mo banned Kind.",
			"Mo removed a score of Kind.", "Mo renamed Rude 100% to Kind.", "The operator made Mo a moderator.",
		})
		rude.fill("/account/delete", fields{"password": password}).is(200)
		mod.get("/admin").says("#actions", "Mo renamed a deleted account to another name.")
		equal(t, "names kept of a deleted account", strings.Contains(s.dump("actions"), "Kind"), false)
		mod.submit(account.action("ban", nil)).refuses(404, "no such account")
	})
}

func TestOnlyModeratorsModerate(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		mod, ada, former := s.moderator("Mo"), s.player("Ada"), s.moderator("Max")
		must(t, s.Accounts.SetModerator(t.Context(), "Max", false))
		review := ada.win(9000).attr("#review", "href")
		account, removal := mod.findPlayer("ada"), mod.get(review).follow("a.remove")
		forms := []filledForm{
			account.action("rename", fields{"name": "Eve"}), account.action("ban", nil), account.action("ban", fields{"action": "unban"}),
			account.action("reset-password", nil), removal.action("remove-score", nil),
		}
		before := s.dump("players") + s.dump("actions") + s.dump("entries")
		for _, b := range []*browser{s.guest(), ada, former} {
			nowhere := b.get("/nowhere").message()
			for _, address := range []string{"/admin", "/admin?q=ada", account.url.RequestURI(), removal.url.RequestURI()} {
				b.get(address).refuses(404, nowhere)
			}
			for _, form := range forms {
				b.submit(form).refuses(404, nowhere)
			}
			b.send(http.MethodPut, "/admin", "").refuses(404, nowhere)
			equal(t, "links to /admin", b.get("/leaderboard/easy").Find(`[href^="/admin"]`).Length()+b.get(review).Find(`[href^="/admin"]`).Length(), 0)
		}
		equal(t, "rows afterwards", s.dump("players")+s.dump("actions")+s.dump("entries"), before)

		must(t, s.Accounts.SetModerator(t.Context(), "Ada", true))
		mod.submit(forms[1]).refuses(403, "Only the site’s operator")
		mod.submit(forms[3]).refuses(403, "Only the site’s operator")
		equal(t, "the other moderator", ada.who(), "Ada")
		for _, address := range []string{"/admin?player=x", "/admin?player=1", "/admin?score=%00"} {
			mod.get(address).refuses(404, "may have been deleted")
		}
		mod.get("/admin?before=x").refuses(400, "damaged")
	})
}

func TestAccountPagesComeFromTheCatalogue(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	b := s.guest()
	b.playAsGuest("medium", "13")
	s.copyGuestWins(b.playAsGuest("easy", perfect), 50)
	b.header.Set("Accept-Language", "en-XA")
	check := func(p *page) {
		t.Helper()
		p.Find("[translate=no], script").Remove()
		if plain := regexp.MustCompile(`[A-Za-z]+`).FindAllString(p.text("title, main"), 5); plain != nil {
			t.Errorf("%s says %q outside the catalogue", p.url, plain)
		}
	}
	for _, address := range []string{"/signin?undone=form", "/signup", "/recover", "/me/export.csv", "/admin"} {
		check(b.get(address))
	}
	check(b.fill("/signup", fields{"name": "\u0301", "password": "short"}).is(400))
	check(b.fill("/signup", fields{"name": "Mo", "password": password}).is(200))
	must(t, s.Accounts.SetModerator(t.Context(), "Mo", true))
	removal := b.get(b.win(9000).attr("#review", "href")).follow("a.remove")
	check(b.submit(removal.action("remove-score", nil)).is(200))
	check(removal)
	_, err := s.Accounts.AddPlayer(t.Context(), "Ada")
	must(t, err)
	check(b.submit(b.findPlayer("ada").action("reset-password", nil)).is(200))
	for _, address := range []string{"/signin", "/account", "/me/guest-games", "/admin?q=mo"} {
		check(b.get(address).is(200))
	}
}

func TestTheRecordOfActionsPages(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		mod := s.moderator("Mo")
		s.player("Ada")
		for i := range 30 {
			if i%2 == 0 {
				must(t, s.Accounts.Ban(t.Context(), "Ada"))
			} else {
				s.unban("Ada")
			}
		}
		newest := mod.get("/admin")
		equal(t, "lines on two pages", []int{len(newest.texts("#actions li")), len(newest.follow("[rel=next]").texts("#actions li"))}, []int{25, 6})
		equal(t, "one player's older lines", len(mod.findPlayer("ada").follow("[rel=next]").texts("#actions li")), 5)
	})
}

func TestAModeratorCannotOpenAClassOrRenameAPeer(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		mod, teacher, ben := s.moderator("Mo"), s.player("Tess"), s.player("Ben")
		s.player("Max")
		form := func(name, action string) filledForm {
			return mod.findPlayer(name).action(action, fields{"name": "Eve"})
		}
		forms := []filledForm{form("tess", "reset-password"), form("ben", "reset-password"), form("max", "rename")}
		ben.post("/join/"+teacher.post("/classes", fields{"name": "Year 5"}).text("#join-code"), fields{"name": "Ben"}).is(200)
		must(t, s.Accounts.SetModerator(t.Context(), "Max", true))
		for _, form := range forms {
			mod.submit(form).refuses(403, "Only the site’s operator")
		}
		equal(t, "still signed in", teacher.who()+ben.who(), "TessBen")
		equal(t, "forms offered", mod.findPlayer("tess").Find("[value=reset-password]").Length()+mod.findPlayer("max").Find("[value=rename]").Length(), 0)
	})
}

func TestAPlayerIsToldOnceWhatWasDoneAndByWhom(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		mod, ada := s.moderator("Mo"), s.guest()
		code := ada.signUp("Rude")
		first, second := ada.win(9000).attr("#review", "href"), ada.win(9500).attr("#review", "href")
		mod.submit(mod.findPlayer("rude").action("rename", fields{"name": "Kind"})).is(200)
		ada.poll("/me")
		ada.get("/").says("#news", "A moderator").says("#news", "Kind")
		equal(t, "news on the next page", ada.get("/me").text("#news"), "")

		mod.submit(mod.get(first).follow("a.remove").action("remove-score", nil)).is(200)
		ada.get("/me").says("#news", "A moderator")
		_, err := s.Accounts.RemoveScore(t.Context(), path.Base(second))
		must(t, err)
		ada.get("/me").says("#news", "operator")

		s.guest().signIn("rude", "not the password").is(400)
		s.guest().signIn("rude", password).says("#who", "Kind").says("#news", "Kind")
		s.guest().fill("/recover", fields{"name": "Rude", "code": code, "password": password}).says("#news", "Kind")
		s.guest().fill("/signup", fields{"name": "RUDE", "password": password}).refuses(400, "taken")
		s.guest().signIn("Kind", password).b.fill("/account/delete", fields{"password": password}).is(200)
		s.player("Rude")
	})
}

func TestABanLeavesClassWorkAndClosesAClass(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		review := room.join(s.player("Benedict"), "Ben").play(room.task(1), twoDisks).attr("#review", "href")
		must(t, s.Accounts.Ban(t.Context(), "Benedict"))
		equal(t, "roster", room.page().cells(), []string{"Ben done:3"})
		room.teacher.get(review).is(200)

		must(t, s.Accounts.Ban(t.Context(), "T"))
		s.guest().post("/join/"+room.code, fields{"name": "Ana"}).refuses(403, "closed")
		s.unban("T")
		room.pupil("Ana")
	})
}

func TestAModeratorSeesAnOpenDailysReplay(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		s.moderator("Mo").get(s.extra("Ada").solveDaily("2026-03-04", 30_000).attr("#review", "href")).is(200).has("a.remove")
	})
}
