package scenarios

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/play"
)

func TestCodesAreForgivingToType(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T")
		s.exec(`UPDATE classes SET code = '01BCK7XV'`)
		for _, typed := range []string{"01BC-K7XV", " o1bc k7xv ", "OLBC.K7XU", "０１ＢＣーＫ７ＸＶ", "٠١вс к७хv", "http://hanoi.test/join/01BC-K7XV/"} {
			s.guest().post("/join", fields{"code": typed}).is(200).says("h1", "Join Year 5")
		}
		s.guest().get("/JOIN/o1bck7xv").is(200).has("#name")
		s.guest().post("/join", fields{"code": "01BC-K7X"}).refuses(400, "A class code has 8")
		equal(t, "kept code", s.guest().get("/join/01BC-K7XX").refuses(404, "does not work").attr("#code", "value"), "01bc-k7xx")

		for range 2 { // a double click
			room.teacher.post(room.address+"/code", fields{"code": "01BC-K7XV"}).is(200)
			s.guest().get("/join/01BC-K7XV").is(404)
			if code := room.page().text("#join-code"); s.count("classes WHERE version = 1") == 1 {
				room.code = code
			}
		}
		ana := room.pupil("Ana")
		room.set(fields{"open": "0"})
		s.guest().get("/join/"+room.code).says("#message", "closed")
		s.guest().post("/join/"+room.code, fields{"name": "Ben"}).refuses(403, "closed")
		s.guest().post("/join", fields{"code": strings.ToLower(ana.code)}).is(200).says("#who", "Ana")
	})
}

func TestGuessingIsThrottledAndTyposLockNobodyOut(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		room := s.classroom("T")
		ana := room.pupil("Ana")
		at := func(address string) *browser {
			b := s.browser()
			b.address = address
			return b
		}
		for _, address := range []string{room.teacher.address, "198.51.100.1"} {
			prankster := at(address)
			prankster.get("/join")
			for range 30 {
				prankster.get("/join/0000-0000").is(404)
			}
			prankster.get("/join/0000-0000").refuses(429, "in a minute")
			at(address).get("/join/" + room.code).is(200)
		}
		s.exec(`UPDATE throttles SET attempts = 300 WHERE attempts = 30`)

		at("198.51.100.1").get("/join/" + room.code).is(429)
		at("198.51.100.1").post("/join", fields{"code": ana.code}).is(429)
		at("198.51.100.2").get("/join/" + room.code).is(200)
		at(room.teacher.address).get("/join/0000-0000").is(429)
		room.pupil("Ben")
		at(room.teacher.address).post("/join", fields{"code": ana.code}).is(200)
		s.wait(time.Minute)
		at("198.51.100.1").get("/join/" + room.code).is(200)
	})
}

func TestANicknameLetsNobodyInButACodeDoes(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		s.player("Ana") // a nickname is no account's name
		tablet := s.guest()
		before := tablet.token()
		ana := room.join(tablet, "Ana")
		equal(t, "the second half of a double click", room.join(s.browser().withToken(before), "Ana").code, ana.code)
		ana.play(room.task(1), "13").is(200)

		other := s.guest()
		other.post("/join/"+room.code, fields{"name": " ＡＮＡ "}).refuses(400, "Someone in this class has that nickname")
		equal(t, "signed in", other.who(), "")
		page := room.pupilPage("Ana")
		equal(t, "looked-up code", room.teacher.get(page).text(".personal-code"), ana.code)
		equal(t, "printed codes", room.teacher.get(room.address+"/cards").texts(".personal-code"), []string{ana.code})
		other.post("/join", fields{"code": ana.code}).says("#tasks", "Playing: 1 move").follow("#tasks a").shows("31 0 1")

		room.pupil("Ben")
		room.teacher.post(page, fields{"name": "BEN"}).refuses(400, "Another pupil")
		room.teacher.post(page, fields{"name": "Anna"}).is(200)
		equal(t, "renamed", other.who(), "Anna")

		code := room.teacher.post(page+"/code", fields{"code": ana.code}).text(".personal-code")
		equal(t, "code after a double click", room.teacher.post(page+"/code", fields{"code": ana.code}).text(".personal-code"), code)
		equal(t, "signed in", other.who()+tablet.who(), "")
		s.wait(5 * time.Minute)
		waiting := fields{"age": "360000", "game": play.NewGameID()}
		equal(t, "whose game it is", ana.play(room.task(1), twoDisks, waiting).refuses(403, "personal code").header.Get("Hanoi-Owner"), "pupil")
		tablet.post("/join", fields{"code": ana.code}).is(404)
		tablet.post("/join", fields{"code": code}).says("#tasks", "Playing: 1 move")
		ana.play(room.task(1), twoDisks, waiting).acks(6)
		other.post("/join", fields{"code": code}).says("#tasks", "Done in 3 moves")
	})
}

func TestAPersonalCodeNeverBecomesANickname(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		ana := room.pupil("Ana")
		equal(t, "signed in", room.pupil(strings.ToLower(ana.code)).who(), "Ana")
		s.exec(`UPDATE pupils SET code = 'BCDFG12345'`)
		for _, nearly := range []string{"BCDFG-1234", "bcdfg 123", "BCDFG-12354", "BCDFG-1234X", "BCDFG-12345-7", room.code[1:]} {
			guesses := s.attempts()
			s.guest().post("/join/"+room.code, fields{"name": nearly}).refuses(400, "code")
			equal(t, nearly+" counts as a guess", s.attempts() > guesses, true)
		}
		room.pupil("Lynn123456")
		equal(t, "roster", room.page().cells(), []string{"Ana waiting:0", "Lynn123456 waiting:0"})

		equal(t, "nickname forms after joining", ana.get("/join/"+room.code).has("#signed-in button").Find("[name=name]").Length(), 0)
		s.guest().get(room.task(1)).is(404).has("main a[href='/join']")
	})
}

func TestPupilsJoinWithSignUpClosed(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T")
		closed := newSite(t, s.source, func(s *site) { s.SignUpClosed = true })
		together(30, func(i int) { closed.guest().post("/join/"+room.code, fields{"name": fmt.Sprint("Pupil ", i)}) })
		equal(t, "pupils", len(room.page().cells()), 30)
	})
}

func TestNotYouHandsAComputerOverAndLosesNothing(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		task, computer := room.task(1), s.guest()
		ana := room.join(computer, "Ana")
		begun := upload(taskPuzzle(task), twoDisks, 900).with(fields{"owner": ana.tag})
		ana.sync(begun.part(0, 2)).acks(2)
		stale := ana.get(task)

		p := computer.post("/not-you", nil).says("h1", "Join Year 5")
		if strings.Contains(p.body, "Ana") {
			t.Error("the next pupil sees the last one's name")
		}
		ben := room.join(computer, "Ben")
		ben.get(task + "?game=" + begun["game"]).shows("11 0 0")
		stale.press("#rod-1").is(403)
		equal(t, "refusal", ben.sync(begun.part(2, 6)).refuses(403, "personal code").header.Get("Hanoi-Refusal"), "sign-in")
		ana.play(task, twoDisks).is(403)
		equal(t, "roster", room.page().cells(), []string{"Ana playing:1", "Ben waiting:0"})

		computer.post("/not-you", fields{"owner": ana.tag}) // one that was held up
		equal(t, "signed in", computer.who(), "Ben")
		computer.post("/not-you", nil)
		computer.fill("/join", fields{"code": ana.code}).is(200)
		ana.sync(begun.part(2, 6)).acks(6)
		equal(t, "roster", room.page().cells(), []string{"Ana done:3", "Ben waiting:0"})
	})
}

func TestAnIdleHourAsksWhoIsThere(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		room := s.classroom("T", "2")
		task, ana := room.task(1), room.pupil("Ana")
		for range 3 {
			s.wait(50 * time.Minute)
			ana.play(task, "13").is(200)
		}
		board := ana.get(task).has("#board")
		for range 2 {
			s.wait(31 * time.Minute)
			ana.poll(room.address).has("#my-tasks")
		}
		ana.play(task, twoDisks).acks(6)
		ana.get("/signin").is(200)
		board.press("#rod-1").says("h1", "Is it still you, Ana?")
		asked := ana.get(task).says("h1", "Is it still you, Ana?")
		ana.post("/still-here", asked.hidden(".still-here")).has("#board")
	})
}

func TestATeacherWhoNeverPlaysStaysSignedIn(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		room := s.classroom("T")
		for range 3 {
			s.wait(60 * day)
			room.page()
		}
	})
}

func TestAnArchivedClassKeepsItsWork(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		task, ana := room.task(1), room.pupil("Ana")
		room.set(fields{"archived": "1"})
		room.teacher.get("/classes").says("#archived", "Year 5")
		s.guest().post("/join/"+room.code, fields{"name": "Ben"}).refuses(403, "closed")
		ana.get(task).refuses(403, "archived")
		ana.play(task, twoDisks).acks(6) // it was waiting
		equal(t, "roster", room.set(fields{"archived": "0"}).cells(), []string{"Ana done:3"})
		ana.get(task).is(200)
	})
}

// attempts is the sum of all that the throttles have counted.
func (s *site) attempts() (n int) {
	must(s.t, s.db.QueryRowContext(s.t.Context(), "SELECT COALESCE(SUM(attempts), 0) FROM throttles").Scan(&n))
	return n
}

func TestAPupilWhoIsLeavingCanOnlyUpload(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		task := room.task(1)
		for _, p := range []pupil{room.pupil("Ana"), room.join(s.player("Benedict"), "Ben")} {
			p.get(task).has("header form.not-you")
			p.jar.SetCookies(p.cookieURL(), []*http.Cookie{{Name: "hanoi_leaving_" + p.tag, Value: "1"}})
			for _, address := range []string{task, room.address, "/me", "/me/export.json", "/sync/games?puzzle=easy", "/account"} {
				shown := p.get(address)
				equal(t, address, []any{shown.url.Path, shown.text("#who bdi")}, []any{"/not-you", ""})
			}
			p.play(task, twoDisks).acks(6)
			p.fill("/not-you", nil).says("h1", "Join Year 5")
			p.play(task, twoDisks).is(403)
		}
		equal(t, "roster", room.page().cells(), []string{"Ana done:3", "Ben done:3"})
	})
}
