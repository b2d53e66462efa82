package scenarios

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

func (b *browser) winLesson(number int) (gameID string) {
	name := fmt.Sprint("lesson/", number)
	u := upload(name, b.solution(name), 60_000)
	b.sync(u).is(200).has("#result:not([hidden])")
	return u["game"]
}

func (p *page) lessonsDone() string { return p.text("a[data-done] .lesson-number") }

func TestNextLeadsThroughEveryLessonToEasy(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		p := b.get("/learn").says("#progress-text", "0 of 16").follow("#go-on")
		for number := 1; number <= 16; number++ {
			p.says("h1", fmt.Sprint("Lesson ", number, ":")).has("#result[hidden]").hasNo("#timer")
			if text := p.text("#lesson-text"); len(text) > 150 || strings.ContainsAny(text, "{<") {
				t.Errorf("lesson %d says %q", number, text)
			}
			log := s.solution(fmt.Sprint("lesson/", number))
			last := len(log) - 2
			u := upload(fmt.Sprint("lesson/", number), log[:last]+log[last:last+1], 60_000)
			b.sync(u).is(200)
			won := b.get(p.url.Path).press("#rod-"+log[last+1:]).says("#announcer", "Perfect!").says("#standing", "Saved.")
			won.hasNo("#score, .stars, #result[data-score], #result[data-stars], #result[data-seconds]")
			if said := won.text("#result, #announcer"); regexp.MustCompile(`(?i)score|stars|second|\d:\d\d`).MatchString(said) {
				t.Errorf("lesson %d ends with %q", number, said)
			}
			p = won.follow("#next")
		}
		p.says("#title", "Easy").shows("1111 0 0")
		b.get("/learn").says("#progress-text", "16 of 16").says("#go-on", "perfect Easy game")
		b.get("/learn/3").shows("111 0 0")
	})
}

func TestAWastedMoveGetsAWordWithoutAScript(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		p := s.guest().get("/learn/4").enter("32").hasNo("[data-wasted]").enter("13").has("#table[data-wasted]")
		equal(t, "the word", p.text("#announcer"), "Disk 1 to rod 3. Good try! Disk 3 needs rod 3 to be empty. Press Undo and try again. The undone move still counts.")
		p = p.press("#undo").shows("121 0 2").hasNo("[data-wasted]").says("#announcer", "Undone")
		p = p.press("#rod-1").press("#rod-2").says("#announcer", "Disk 3 is free!").enter("time").says("#announcer", "no clock")
		p.enter("what").is(400).says("h1", "Lesson 4")
		p = p.enter("13").says("#announcer", "Disk 3 is home!").enter("21").enter("23").enter("13").says("#tally", "7 moves. It can be done in 6.")
		p.press("#hint").says("#announcer", "You did it!")
	})
}

func TestLessonProgressJoinsAnAccount(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		first := b.winLesson(1)
		b.winLesson(11)
		b.get("/learn/2").enter("12")
		equal(t, "a guest's lessons", b.get("/learn").says("#go-on", "lesson 2").lessonsDone(), "1 11")
		equal(t, "a stranger's", s.guest().get("/learn").lessonsDone(), "")

		b.fill("/signup", fields{"name": "Ada", "password": password, "games": first}).is(200)
		other := s.guest()
		other.signIn("Ada", password)
		equal(t, "on a second device", other.get("/learn/5").lessonsDone(), "1")
		me := other.get("/me").says("#history", "Lesson 1: One disk").says("#history", "Not ranked: this is a lesson").hasNo("#history .stars")
		equal(t, "score and time", strings.TrimSpace(me.text("#history td.score, #history td.time")), "")
		equal(t, "entries", s.count("entries"), 0)
	})
}

func TestPredictingTheNextPar(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		known := func(p *page) string { return p.text(".pars li:not([hidden]) b") }
		equal(t, "pars", known(b.get("/learn/10").says("#guess-label", "5 disks").hasNo("#par").has("#golden-disks[hidden]")), "1 3 7 15")
		equal(t, "after a miss", known(b.get("/learn/10?disks=5&guess=30").says("#guess-reply", "So close").has("#guess[autofocus]")), "1 3 7 15")
		equal(t, "after a hit", known(b.get("/learn/10?disks=5&guess=31").says("#guess-label", "6 disks")), "1 3 7 15 31")
		b.get("/learn/10?disks=7&guess=&tell=1").says("#guess-reply", "63 + 1 + 63 = 127").says("#guess-label", "64 disks")
		b.get("/learn/10?disks=64&guess=a+million").has("#question[hidden]").
			says("#golden-disks:not([hidden])", "18,446,744,073,709,551,615").says("#golden-disks", "585 billion years")
		b.get("/learn/10?disks=-9999999999&guess=1").says("#guess-label", "5 disks")
	})
}

func TestThereAreSixteenLessons(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		for _, number := range []string{"0", "17", "-1", "one", "99999999999999999999"} {
			b.get("/learn/"+number).refuses(404, "from 1 to 16")
			b.sync(upload("lesson/"+number, "13", 900)).refuses(404, "from 1 to 16")
		}
	})
}

func TestLessonsAreOfferedToThoseWhoNeedThem(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		b.get("/play/easy").has(`header a[href="/learn"]`).has(`#first-move a[href="/learn"]`)
		b.sync(upload("easy", strings.Repeat("12u", 7)+perfect, 60_000)).has(`#result[data-stars="2"]`).hasNo("#learn")
		b.sync(upload("easy", strings.Repeat("12u", 8)+perfect, 60_000)).has(`#result[data-stars="1"] #learn[href="/learn"]:not([hidden])`)
	})
}
