package scenarios

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"
)

// A filledForm is what a browser would send for a form as it stands on a page.
type filledForm struct {
	action string
	values url.Values
}

func (p *page) fill(form string, typed fields) filledForm {
	p.b.t.Helper()
	f := filledForm{p.has(form).attr(form, "action"), url.Values{}}
	for _, input := range p.Find(form).First().Find("input[type=hidden], input[checked]").EachIter() {
		f.values.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for name, value := range typed {
		f.values.Set(name, value)
	}
	return f
}

func (b *browser) submit(f filledForm) *page {
	return b.send(http.MethodPost, f.action, f.values.Encode())
}

// clone is the same browser at this moment. What it is told never reaches the original.
func (b *browser) clone() *browser { return b.browser().withToken(b.token()) }

const newPassword = "a new password"

// waysToSendTwice return the reply that the browser ends up showing, and the other one.
var waysToSendTwice = map[string]func(*browser, filledForm) (shown, other *page){
	"at once": func(b *browser, f filledForm) (*page, *page) {
		browsers, replies := []*browser{b, b.clone()}, make([]*page, 2)
		together(2, func(i int) { replies[i] = browsers[i].submit(f) })
		return replies[0], replies[1]
	},
	"after a lost reply": func(b *browser, f filledForm) (*page, *page) {
		lost := b.clone().submit(f)
		return b.submit(f), lost
	},
	"after the reply": func(b *browser, f filledForm) (*page, *page) {
		first := b.submit(f)
		return b.submit(f), first
	},
}

func TestAccountFormsSentTwice(t *testing.T) {
	t.Parallel()
	type reply struct {
		b            *browser
		name         string
		shown, other *page
	}
	oneCode := func(r reply) {
		code := r.shown.has("#recovery-code").text("#recovery-code")
		equal(r.b.t, "the other reply's code", r.other.text("#recovery-code"), code)
		equal(r.b.t, "the code after a reload", r.b.get(r.shown.url.RequestURI()).text("#recovery-code"), code)
		r.b.browser().post("/recover", fields{"name": r.name, "code": code, "password": password}).is(200)
	}
	onAccount := func(form string, typed fields) func(*browser, string) filledForm {
		return func(b *browser, name string) filledForm {
			b.signUp(name)
			return b.get("/account").fill(`form[action="`+form+`"]`, typed)
		}
	}
	forms := map[string]struct {
		open     func(b *browser, name string) filledForm
		signedIn bool
		check    func(reply)
	}{
		"sign-up": {func(b *browser, name string) filledForm {
			return b.get("/signup").fill("main form", fields{"name": name, "password": password})
		}, true, oneCode},
		"sign-in": {func(b *browser, name string) filledForm {
			b.player(name)
			return b.get("/signin?next=/guide").fill("main form", fields{"name": name, "password": password})
		}, true, func(r reply) { equal(r.b.t, "the way on", r.shown.attr("[name=next]", "value"), "/guide") }},
		"recovery": {func(b *browser, name string) filledForm {
			return b.get("/recover").fill("main form", fields{"name": name, "code": b.guest().signUp(name), "password": newPassword})
		}, true, oneCode},
		"new code": {onAccount("/account/recovery-code", fields{"password": password}), true, oneCode},
		"password": {onAccount("/account/password", fields{"password": password, "new_password": newPassword}), true,
			func(r reply) { r.shown.says("#done", "Your password is changed") }},
		"delete": {onAccount("/account/delete", fields{"password": password}), false, func(r reply) {
			r.b.get(r.shown.says("h1", "Account deleted").url.Path).says("h1", "Account deleted")
		}},
		"sign-out everywhere": {onAccount("/signout", fields{"everywhere": "1"}), false,
			func(r reply) { equal(r.b.t, "address", r.shown.url.Path, "/play/easy") }},
	}
	eachSite(t, func(t *testing.T, s *site) {
		n := 0
		for formName, form := range forms {
			for way, sendTwice := range waysToSendTwice {
				n++
				t.Log(formName, way)
				b, name := s.guest(), fmt.Sprint("player ", n)
				b.sync(upload("medium", "13", 100).with(fields{"owner": "guest"})).acks(2)
				s.wait(time.Hour) // so that no form ticks it
				shown, other := sendTwice(b, form.open(b, name))
				other.is(200)
				if !form.signedIn {
					name = ""
				}
				equal(t, "player", shown.is(200).text("#who bdi"), name)
				equal(t, "token, whichever reply comes last", other.b.token(), b.token())
				form.check(reply{b, name, shown, other})
				b.post("/signout", nil)
				b.get("/play/medium").shows("311111 0 1") // the guest's game is still this browser's
			}
		}
	})
}

func TestFormsOfAnOlderPageSentTwice(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		first := b.signUp("Ada")
		equal(t, "code after a reload", b.signUp("Ada"), first)
		replace := func() string {
			return b.post("/account/recovery-code", fields{"password": password}).is(200).text("#recovery-code")
		}
		second := replace()
		equal(t, "a new code is the first", second == first, false)
		equal(t, "new code after a reload", replace(), second)
		for range 2 {
			b.post("/account/delete", fields{"password": password}).is(200).says("h1", "Account deleted")
		}
	})
}

func TestACodeShowsOnlyToItsSessionForTenMinutes(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, elsewhere := s.player("Ada"), s.guest()
		elsewhere.signIn("Ada", password).is(200)
		form := b.get("/account").fill(`form[action="/account/recovery-code"]`, fields{"password": password})
		code := b.submit(form).text("#recovery-code")
		shownTo := func(b *browser) string { return b.get("/account/recovery-code").is(200).text("#recovery-code") }

		s.wait(10*time.Minute - time.Second)
		equal(t, "code by way of Back", b.get("/signup").follow("#signed-in a").text("#recovery-code"), code)
		equal(t, "code in another session", shownTo(elsewhere), "")
		elsewhere.submit(form).refuses(400, "has been replaced since")
		for _, table := range []string{"players", "receipts", "retired_tokens", "sessions"} {
			if text := s.dump(table); strings.Contains(text, code) || strings.Contains(text, b.token()) || strings.Contains(text, password) {
				t.Errorf("%s holds a secret: %s", table, text)
			}
		}

		s.wait(time.Second)
		equal(t, "code after ten minutes", shownTo(b), "")
		b.submit(form).refuses(400, "has been replaced since")
		_, err := s.store.Sweep(t.Context(), s.now())
		must(t, err)
		equal(t, "receipts and retired tokens", s.count("receipts")+s.count("retired_tokens"), 0)

		next := b.post("/recover", fields{"name": "Ada", "code": code, "password": password}).is(200).text("#recovery-code")
		equal(t, "code after recovery", shownTo(b), next)
		b.post("/signout", nil)
		b.signIn("Ada", password).is(200)
		equal(t, "code after signing out and in", shownTo(b), "")
	})
}

func (s *site) dump(table string) (text string) {
	rows, err := s.db.QueryContext(s.t.Context(), "SELECT * FROM "+table)
	must(s.t, err)
	defer rows.Close()
	columns, err := rows.Columns()
	must(s.t, err)
	for rows.Next() {
		cells := make([]any, len(columns))
		for i := range cells {
			cells[i] = new(any)
		}
		must(s.t, rows.Scan(cells...))
		for _, cell := range cells {
			text += fmt.Sprintf("%s ", *cell.(*any))
		}
	}
	must(s.t, rows.Err())
	return text
}

func TestARetiredTokenNeverActsAsThePlayer(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Bob")
		b := s.guest()
		token := b.token()
		b.signUp("Ada")
		old := func() *browser { return s.browser().withToken(token) }

		equal(t, "player", old().who(), "")
		equal(t, "address of the code", old().get("/account/recovery-code").url.Path, "/signin")
		old().sync(upload("easy", "12", 100).with(fields{"owner": b.get("/guide").attr("body", "data-owner")})).is(403)
		equal(t, "cookie sent back", old().sync(upload("easy", "12", 100)).acks(2).header.Get("Set-Cookie"), "")
		old().post("/signout", fields{"everywhere": "1"}).has("#undone")
		old().post("/account/delete", fields{"password": password}).has("#undone")
		old().signIn("Bob", password).says("#who", "Bob")
		for i := range 5 {
			old().post("/signup", fields{"name": "Ada", "password": fmt.Sprint("not the one ", i)}).refuses(400, "taken")
		}
		old().post("/signup", fields{"name": "Ada", "password": password}).refuses(400, "taken") // it is out of tries
		equal(t, "player in the browser itself", b.who(), "Ada")
		equal(t, "player's games", s.count("games WHERE player_id IS NOT NULL"), 0)
	})
}

func TestPagesTellTheTruth(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, other := s.player("Ada"), s.guest()
		equal(t, "claims of a new password", b.get("/account?did=password").Find("#done").Length(), 0)
		equal(t, "address of a deletion that never was", b.get("/account/deleted").url.Path, "/play/easy")

		tab := b.get("/account")
		s.wait(90 * day)
		other.signIn("Ada", password).is(200)
		for _, export := range []string{"/me/export.csv", "/me/export.json"} {
			equal(t, "file", b.clone().get(export).refuses(403, "nothing was exported").header.Get("Content-Disposition"), "")
		}
		b.submit(tab.fill(`form[action="/signout"]`, fields{"everywhere": "1"})).says("#undone[autofocus]", "other browsers were not signed out")
		deletion := tab.fill(`form[action="/account/delete"]`, fields{"password": password})
		b.submit(deletion).says("#undone", "that was not done")
		equal(t, "player elsewhere", other.who(), "Ada")

		b.signUp("Bob")
		b.submit(deletion).refuses(403, "another name")
		equal(t, "players", s.count("players"), 2)
	})
}

func TestSignUpWithCookiesBlocked(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		form := s.browser().get("/signup").fill("main form", fields{"name": "Ada", "password": password})
		refused := s.browser().submit(form).refuses(400, "Allow cookies").has("#form-error[autofocus]").has("#name[value=Ada]")
		equal(t, "players", s.count("players"), 0)
		refused.b.submit(form).says("main", "You are signed in as Ada")

		// A program, or an older page, gets its account, and no word that it is signed in.
		made := s.browser().post("/signup", fields{"name": "Bob", "password": password}).has("#recovery-code").says("#who", "Sign in")
		equal(t, "claim of a sign-in", strings.Contains(made.says("main", "allow cookies").text("main"), "You are signed in"), false)
	})
}

func TestWrongPasswordsAndWrongCodesAreCountedApart(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		code, b := s.guest().signUp("Ada"), s.guest()
		lockOut := func() {
			for range 10 {
				b.signIn("Ada", "not the one").is(400)
			}
			b.signIn("Ada", password).refuses(429, "Try again in 15 minutes").has("#form-error[autofocus][tabindex]")
		}
		lockOut()
		b.clone().post("/recover", fields{"name": "Ada", "code": "AAAAA", "password": password}).is(400)
		issued, nextCode, err := s.Accounts.ResetPassword(t.Context(), "Ada")
		must(t, err)
		b.post("/recover", fields{"name": "Ada", "code": code, "password": password}).is(400)
		b.signIn("Ada", issued).is(200)

		b = s.guest()
		lockOut()
		b.post("/recover", fields{"name": "Ada", "code": nextCode, "password": password}).is(200)

		b = s.guest()
		for range 10 {
			b.post("/recover", fields{"name": "Ada", "code": "AAAAA", "password": password}).is(400)
		}
		b.post("/recover", fields{"name": "Ada", "code": "AAAAA", "password": password}).is(429)
		b.signIn("Ada", password).is(200)
	})
}
