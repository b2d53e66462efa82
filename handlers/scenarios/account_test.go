package scenarios

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
)

func TestSpellingsOfOneName(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Zoë  van Dyk")
		for _, name := range []string{"zoë van dyk", " ZOË VAN DYK ", "Zoe\u0308 van Dyk", "Ｚoë\u3000van Dyk"} {
			b := s.guest()
			b.fill("/signup", fields{"name": name, "password": password}).is(400).says("#name-error", "taken")
			b.signIn(name, password).is(200)
			equal(t, "name shown for "+name, b.who(), "Zoë van Dyk")
		}
		var made atomic.Int32
		together(4, func(int) {
			if s.browser().fill("/signup", fields{"name": "河内", "password": password}).status == 200 {
				made.Add(1)
			}
		})
		equal(t, "accounts made in a race for one name", made.Load(), 1)
	})
}

func TestNamesThatSignUpNowRefusesStillSignIn(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		for name, key := range map[string]string{"\u0301": "\u0301", "a" + strings.Repeat("\u200d", 300): "a"} {
			s.guest().fill("/signup", fields{"name": name, "password": password}).is(400).has("#name-error")
			s.player("Ada")
			s.exec(`UPDATE players SET name = '` + name + `', name_key = '` + key + `' WHERE name = 'Ada'`)
			equal(t, "player", s.guest().signIn(name, password).is(200).text("#who bdi"), name)
		}
		s.guest().signIn("Ada\u200b", password).is(400).says("#name-error", "invisible")
	})
}

func TestFormsTieErrorsToFields(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Ada")
		b, long := s.guest(), strings.Repeat("é", 33)
		both := b.fill("/signup", fields{"name": long, "password": "secret7", "next": "/daily"}).is(400).
			says("#name-error", "32").says("#password-error", "8").
			has(`#name[autofocus][aria-invalid=true][aria-describedby~=name-error]`).has(`#password[autocomplete=new-password]`)
		equal(t, "kept name", both.attr("#name", "value"), long)
		equal(t, "kept return address", both.hidden("form")["next"], "/daily")
		wrong := b.signIn("Ada", "secret7 again").is(400).says("#password-error", "not this account's").has("#name[value=Ada]")
		if strings.Contains(both.body+wrong.body, "secret7") {
			t.Error("a password was sent back")
		}
		b.signIn("Nobody", password).is(400).says("#name-error", "No player")
		equal(t, "player", b.who(), "")
	})
}

func TestPasswordsTakeAnyCharacters(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		for i, c := range []struct{ set, same, other string }{
			{"café 🗼 au lait", "cafe\u0301 🗼 au lait", "CAFÉ 🗼 au lait"},
			{"        ", "        ", "         "},
			{strings.Repeat("🙂", 256), strings.Repeat("🙂", 256), strings.Repeat("🙂", 255) + "🙃"},
		} {
			name := fmt.Sprint("player ", i)
			s.guest().fill("/signup", fields{"name": name, "password": c.set}).is(200)
			s.guest().signIn(name, c.other).is(400)
			s.guest().signIn(name, c.same).is(200)
		}
		s.guest().fill("/signup", fields{"name": "Ada", "password": strings.Repeat("x", 257)}).is(400).says("#password-error", "256")
		equal(t, "Argon2id hashes", s.count(`players WHERE password_hash LIKE '$argon2id$v=19$m=19456,t=2,p=1$%'`), 3)
	}, withRealHashes)
}

func TestRecoveryCodeWorksOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		old, b := s.guest(), s.guest()
		code := old.signUp("Ada")
		reset := func(code, password string) *page {
			return b.fill("/recover", fields{"name": "ada", "code": code, "password": password})
		}
		reset("AAAAA", "new password").is(400).has("#code-error")
		reset(code, "short").is(400).has("#password-error")
		next := reset(strings.ToLower(strings.ReplaceAll(code, "-", " ")), "new password").is(200).text("#recovery-code")
		equal(t, "players in the new and old browsers", b.who()+"/"+old.who(), "Ada/")
		reset(code, "third password").is(400)
		old.signIn("Ada", password).is(400)
		old.signIn("Ada", "new password").is(200)

		b.fill("/account/recovery-code", fields{"password": password}).is(400).has("#code-password-error")
		last := b.fill("/account/recovery-code", fields{"password": "new password"}).is(200).text("#recovery-code")
		reset(next, "third password").is(400)

		var used atomic.Int32
		together(4, func(int) {
			if s.browser().fill("/recover", fields{"name": "Ada", "code": last, "password": password}).status == 200 {
				used.Add(1)
			}
		})
		equal(t, "uses of one code in a race", used.Load(), 1)
	})
}

func TestSignInRotatesTheTokenAndKeepsTheGame(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Ada")
		b := s.browser()
		board, before := b.get("/play/easy").enter("12"), b.token()
		b.submit(b.get("/signin?game="+board.hidden("#play")["game"]).fill("main form", fields{"name": "Ada", "password": password})).shows("2111 0 1")
		board.enter("13").shows("2311 0 2")
		s.browser().withToken(before).get("/play/easy").shows("1111 0 0").says("#who", "Sign in")
		equal(t, "tokens stored in the clear", s.count(`sessions WHERE token_hash = '`+b.token()+`'`), 0)

		signedIn := b.token()
		b.fill("/signout", nil).shows("1111 0 0")
		equal(t, "player behind a signed-out token", s.browser().withToken(signedIn).who(), "")
		s.browser().signIn("Ada", password).shows("2311 0 2")
	})
}

func TestEndingOtherSessions(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, other, bob := s.player("Ada"), s.guest(), s.player("Bob")
		everyone := func() string { return b.who() + "/" + other.who() + "/" + bob.who() }
		other.signIn("Ada", password).is(200)
		b.fill("/account/password", fields{"password": "not the one", "new_password": "new password"}).is(400).has("#change-password-error")
		equal(t, "after a refused change", everyone(), "Ada/Ada/Bob")

		copied := s.browser().withToken(b.token())
		b.fill("/account/password", fields{"password": password, "new_password": "new password"}).is(200).has("#done")
		equal(t, "after a change", everyone(), "Ada//Bob")
		equal(t, "a copy of the old cookie", copied.who(), "")

		other.signIn("Ada", "new password").is(200)
		b.fill("/signout", nil)
		b.fill("/signout", fields{"everywhere": "1"})
		equal(t, "after signing out", everyone(), "/Ada/Bob")
		b.signIn("Ada", "new password").is(200)
		b.fill("/signout", fields{"everywhere": "1"})
		equal(t, "after signing out everywhere", everyone(), "//Bob")
	})
}

func TestSessionsExpireUnlessUsed(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		regular, absent := s.player("Ada"), s.player("Bob")
		absent.win(9000)
		s.wait(89 * day)
		regular.get("/play/easy")
		s.wait(day)
		equal(t, "players", regular.who()+"/"+absent.who(), "Ada/")
		equal(t, "return address", absent.get("/account?did=it").hidden("form")["next"], "/account?did=it")

		_, err := s.store.Sweep(t.Context(), s.now())
		must(t, err)
		absent.signIn("Bob", password).shows("3333 0 15")
	})
}

func TestDeletionLeavesNoRows(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, other := s.player("Ada"), s.guest()
		other.signIn("Ada", password).is(200)
		b.win(20_000)
		review := b.win(9000).attr("#review", "href")
		b.sync(upload("hard", strings.Repeat("1221", 100), 400_000)).acks(400)
		b.fill("/account/delete", fields{"password": "not the one"}).is(400).has("#delete-password-error")
		b.get(review).is(200)

		b.fill("/account/delete", fields{"password": password}).is(200).says("h1", "Account deleted").says("#who", "Sign in")
		for _, table := range []string{"players", "sessions", "games", "game_gaps", "entries", "entry_counts"} {
			equal(t, "rows in "+table, s.count(table), 0)
		}
		other.get(review).is(404).says("#who", "Sign in")
		s.player("Ada").get("/me").has("#history[hidden]")
	})
}
