package scenarios

import (
	"strings"
	"testing"
	"time"
)

// change sets some of a task's settings, as a button or its form does.
func (r classroom) change(task string, settings fields) *page {
	return r.teacher.post(r.address+task+"/settings", settings)
}

func (r classroom) ask(question fields) (task string) {
	return r.teacher.post(r.address+"/question", question).is(200).Find("#tasks a").Last().AttrOr("href", "")
}

func (r classroom) wall() *page { return r.teacher.get(r.address + "/projector").is(200) }

func (p pupil) reply(task, answer string, more ...fields) *page {
	sent := fields{"answer": answer, "owner": p.tag}
	for _, f := range more {
		sent = sent.with(f)
	}
	return p.post(task+"/answer", sent)
}

func TestALessonOpensOneTaskAtAPress(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T")
		for range 2 { // a double click
			room.teacher.post(room.address, fields{"lesson": "pattern", "seen": "0"}).is(200)
		}
		equal(t, "tasks", room.page().Find("#tasks a").Length(), 8)
		room.page().has("#hide-par[aria-checked=true]")
		ana, sixth, seventh := room.pupil("Ana"), room.task(6), room.task(7)
		ana.get(room.address).is(200).lacks(sixth).lacks("6 disks")
		ana.get(room.task(5)).is(200).lacks(sixth).lacks("6 disks")
		ana.get(sixth).is(403).lacks("6 disks")

		next := room.page().fill("form:has(#open-next)", fields{"access": "open"})
		for range 2 {
			room.teacher.submit(next).is(200)
		}
		ana.get(sixth).is(200).says("#task-question", "6 disks").lacks(seventh)
		ana.get(seventh).is(403)

		for _, lesson := range []string{"pattern", "proof", "rules"} {
			room.teacher.get(room.address + "/lessons/" + lesson).is(200).follow("a[href$='/worksheet']").is(200)
		}
		room.teacher.post(room.address, fields{"lesson": "other"}).is(404)
	})
}

func TestANumberIsMarkedOrAskedForAgain(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T")
		task := room.ask(fields{"question": "How many?", "right": "18 446 744 073 709 551 615"})
		ana, ben, cy := room.pupil("Ana"), room.pupil("Ben"), room.pupil("Cy")
		for _, unclear := range []string{"6.3", "62 or 63", "many", strings.Repeat("9", 31)} {
			equal(t, "what was typed", ana.reply(task, unclear).is(400).attr("#answer[aria-invalid]", "value"), unclear)
		}
		equal(t, "answers", s.count("answers"), 0)
		ana.reply(task, "٦٣").is(200).says("#answer-note", "63").lacks("744073709551615")
		ben.reply(task, "63 moves").is(200)
		cy.reply(task, "18.446.744.073.709.551.615").is(200)
		ben.get(room.address).is(200).lacks("744073709551615")

		equal(t, "marked right", room.page().texts("#roster tr:has([data-verdict=right]) th a"), []string{"Cy"})
		room.wall().lacks("744073709551615").lacks("How many?")
		room.change(task, fields{"wall": "1"}).is(200)
		equal(t, "the tally", room.wall().texts(".tally dt, .tally dd"), []string{"63", "2", "18446744073709551615", "1"})
	})
}

func TestATextIsOnTheWallOnlyAsItWasPicked(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		const text = "=<b>twice</b>, and one more"
		room := s.classroom("T")
		task, ana := room.ask(fields{"question": "Why?", "kind": "text", "wall": "1"}), room.pupil("Ana")
		ana.reply(task, strings.Repeat("a", 2000)).is(400).says("#answer-note", "characters")
		ana.reply(task, text).is(200)
		room.wall().lacks("twice")
		room.teacher.post(room.pupilPage("Ana")+task+"/pick", fields{"answer": text, "picked": "1"}).is(200).says("#answers q", text)
		equal(t, "the wall", room.wall().text(".tally blockquote"), text)
		equal(t, "export", strings.Contains(room.teacher.get(room.address+"/export.csv").body, `"'`+text), true)

		ana.reply(task, "something rude").is(200)
		room.wall().lacks("rude")
		ana.reply(task, "an older one", fields{"age": "60000", "kind": "text"}).is(200)
		ana.get(task).says("#answer-note", "something rude")
	})
}

func TestLateWorkIsKeptAndMarked(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2", "2")
		due, other := room.task(1), room.task(2)
		ana, ben, cy := room.pupil("Ana"), room.pupil("Ben"), room.pupil("Cy")
		room.change(due, fields{"due": "2026-03-04T13:30", "zone": "Mars/Olympus"}).is(400)
		room.change(due, fields{"due": "2026-03-04T13:30", "zone": "Europe/Berlin", "question": "How many?"}).is(200)
		s.wait(20 * time.Minute)
		ana.play(due, twoDisks).is(200)
		s.wait(20 * time.Minute)
		ana.play(due, twoDisks).is(200) // she was done in time
		ben.play(due, twoDisks).is(200)
		cy.reply(due, "3", fields{"age": "900000", "kind": "number"}).is(200) // typed in time, with no connection
		equal(t, "late", room.page().texts("#roster tr:has([data-late]) th a"), []string{"Ben"})

		room.set(fields{"archived": "1"})
		s.wait(time.Minute)
		cy.play(other, twoDisks).is(200)
		equal(t, "late, once archived", room.page().texts("#roster tr:has([data-late]) th a"), []string{"Ben", "Cy"})
	})
}

func TestATasksOwnParSettingComesBeforeTheClasss(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2", "2", "2")
		ana := room.pupil("Ana")
		room.change(room.task(1), fields{"par": "hide"}).is(200)
		room.change(room.task(2), fields{"par": "show"}).is(200)
		for hidden, want := range map[string][]bool{"0": {false, true, true}, "1": {false, true, false}} {
			room.set(fields{"hide-par": hidden})
			for i, isSent := range want {
				equal(t, "par is sent", strings.Contains(ana.get(room.task(i+1)).attr("[data-puzzle]", "data-puzzle"), `"par":3`), isSent)
			}
		}
	})
}

func TestATasksLinkAsksForTheCodeAndThenOpensIt(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2", "3")
		task, ana := room.task(2), room.pupil("Ana")
		tablet := s.browser()
		equal(t, "with a personal code", tablet.submit(tablet.get(task).fill("main form", fields{"code": ana.code})).is(200).url.Path, task)
		phone := s.browser()
		naming := phone.submit(phone.get(task).fill("main form", fields{"code": room.code})).is(200)
		equal(t, "with the class's", phone.submit(naming.fill("main form", fields{"name": "Ben"})).is(200).url.Path, task)
	})
}
