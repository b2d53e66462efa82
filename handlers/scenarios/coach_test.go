package scenarios

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestHints(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b, u := s.extra("Ada"), upload("easy", "13u"+perfect, 9000)
		b.sync(u.part(0, 2)).has("#advice[hidden]")
		b.get("/play/easy?did=hint").has("#advice[hidden]").has("#hint-warning:not([data-spent])")
		b.get("/play/easy").press("#hint").has(`#advice[data-from="3"][data-to="2"][data-remaining="15"]`)
		b.get("/play/easy").has("#hint-warning[data-spent]").has("#advice[hidden]")
		b.get("/play/hard").has(`#hint[aria-describedby="hint-warning"]:not([else])`)
		b.sync(u.with(fields{"assisted": "0"})).says("#standing", "Not ranked: a hint was used")
		b.sync(upload("easy", perfect, 9000).with(fields{"assisted": "1"})).says("#standing", "a hint was used")
		b.get("/leaderboard/easy").says("main", "No scores yet")

		fresh := b.get("/play/easy").press("#again").has("#board:not([data-assisted])")
		fresh.enter("12").enter("13").enter("21").press("#hint").says("#announcer", "13 moves to go.").has("#board[data-assisted]")
		b.get("/practice?rods=3&start=233").enter("21").enter("32").press("#hint").says("#announcer", "Or undo 1 move, for free, to leave 1.")
	})
}

func TestReviewJudgesEveryMove(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		// A best move, one no closer and its repair, one further away and its repair, a needless undo, the rest.
		u := upload("easy", "1213"+"21"+"13"+"31"+"13"+"12u"+perfect[6:], 60_000)
		b := s.player("Ada")
		address := b.sync(u).has("#result[data-score]").attr("#review", "href")
		stranger := s.guest()
		review := stranger.get(address).is(200).has("svg").says("h1", "Easy, by Ada").says("#total-cost", "4").
			says("#mistake", "First mistake: move 3").says("#mistake", "Better: disk 1 from rod 2 to rod 3").says("#steps", "Needless undo")
		equal(t, "costs", strings.Join(review.texts("#steps td:nth-of-type(3)"), ""), "00102010"+strings.Repeat("0", 12))
		review.follow("#try-again").shows("2311 0 0").has(`#board[data-par="13"]`)
		stranger.get(address+"?step=2&go=forward").has(`#board[data-position="1311"]`).says("#caption", "No closer. Cost 1.")

		for _, secret := range []string{u["game"], b.token(), b.get("/guide").attr("body", "data-owner")} {
			if strings.Contains(review.body, secret) {
				t.Errorf("the review gives away %q", secret)
			}
		}
		stranger.get("/games/"+u["game"]).refuses(404, "no finished game")
		before := s.stored(u["game"])
		stranger.sync(upload("easy", "1", 0).with(fields{"game": strings.TrimPrefix(address, "/games/")})).shows("1111 1 0")
		equal(t, "game", s.stored(u["game"]), before)
		stranger.win(9000).follow("#review").says("h1", "a guest").says("#mistake", "No mistakes")
	})
}

func TestPracticeSetups(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		for query, want := range map[string]string{
			"":                          "111 7",
			"disks=1":                   "1 1",
			"disks=10&rods=3":           "1111111111 1023",
			"disks=６&rods=5":            "111111 15",
			"rods=3&start=a-b-c":        "123 2",
			"rods=4&disks=9&start=4441": "4441 9",
		} {
			p := b.get("/practice?" + query).is(200)
			equal(t, query, p.attr("#board", "data-position")+" "+p.attr("#board", "data-par"), want)
		}
		for query, says := range map[string]string{
			"disks=0":                    "from 1 to 10 on 3 rods",
			"disks=11&rods=4":            "from 1 to 10 on 4 rods",
			"disks=10&rods=5":            "from 1 to 9 on 5 rods",
			"disks=99999999999999999999": "from 1 to 10",
			"disks=2.5":                  "whole number",
			"rods=2":                     "3, 4 or 5",
			"rods=6":                     "3, 4 or 5",
			"start=124":                  "from 1 to 3",
			"start=11111111111":          "1 to 10 disks",
			"start=333":                  "already solved",
			"from=position":              "Enter a position",
		} {
			b.get("/practice?"+query).refuses(400, says)
			b.get("/watch?"+query).refuses(400, says)
		}
		scrambled := b.get("/practice?from=scramble&rods=4&disks=5").is(200)
		equal(t, "address of a scramble", scrambled.url.RawQuery, "rods=4&start="+scrambled.attr("#board", "data-position"))

		b.get("/practice?disks=2").enter("12").says("#distance", "2")
		b.get("/practice?disks=3").shows("111 0 0")
		b.get("/practice?rods=3&start=11").shows("21 0 1").enter("13").enter("23").says("#standing", "this is practice")
	})
}

func TestTheProjectorStepsWithoutAScript(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).guest()
	calls := func(p *page) []string {
		return p.Find("#call-stack li:not([hidden])").Map(func(_ int, li *goquery.Selection) string { return strings.Join(strings.Fields(li.Text()), " ") })
	}
	p := b.get("/watch?disks=3&step=4").follow("#other-view").has(`#projector #board[data-position="223"]`)
	equal(t, "the stack at move 4", calls(p), []string{"hanoi(3, 1, 3, 2) line 6"})

	form := p.hidden("#replay").with(fields{"step": p.attr("#step", "value"), "go": "forward"})
	p = b.get(p.attr("#replay form", "action") + "?" + form.encode()).has(`#function[dir=ltr] li:nth-child(3)[aria-current=step]`)
	equal(t, "the stack at move 5", calls(p), []string{"hanoi(3, 1, 3, 2) line 7", "hanoi(2, 2, 3, 1) line 5", "hanoi(1, 2, 1, 3) line 3"})
	p.has(`#function li:nth-child(5)[data-waiting]`).has(`#projector[data-start="2"][data-goal="1"][data-spares="3"][data-owns="1"]`)
	p.follow("#other-view").has("#recursion").has(`#board[data-position="123"]`)
	equal(t, "the stack at the end", calls(b.get("/watch?disks=2&step=3&view=projector")), []string{"hanoi(2, 1, 3, 2) returned", "hanoi(1, 2, 3, 1) returned"})

	b.get("/watch?disks=8&rods=4&view=projector").says("#program", "Frame–Stewart").says("#call-stack", "hanoi(8, 1, 4, [2, 3])")
	b.get("/watch?start=1213&view=projector").says("#function", "def gather")
	b.get("/watch?start=1213&rods=4&view=projector").says("#no-function", "no recursive function")
}

func TestWatchSteps(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		p := b.get("/play/easy").follow("#watch").says("#recursion li li", "Move 3 disks from 1 to 2")
		for _, step := range [][2]string{
			{"back", "1111"}, {"forward", "2111"}, {"forward", "2311"}, {"back", "2111"}, {"end", "3333"}, {"forward", "3333"}, {"reset", "1111"},
		} {
			form := p.hidden("#replay").with(fields{"step": p.attr("#step", "value"), "go": step[0]})
			p = b.get(p.attr("#replay form", "action") + "?" + form.encode()).has("#" + step[0] + "[autofocus]")
			equal(t, "position after "+step[0], p.attr("#board", "data-position"), step[1])
		}
		for step, states := range map[string][]string{
			"0": {"waiting", "waiting", "waiting", "waiting"}, "1": {"running", "running", "waiting", "waiting"},
			"2": {"running", "done", "running", "waiting"}, "3": {"done", "done", "done", "done"},
		} {
			calls := b.get("/watch?disks=2&step=" + step).Find("#recursion li")
			equal(t, "calls at step "+step, calls.Map(func(_ int, li *goquery.Selection) string { return li.AttrOr("data-state", "") }), states)
		}
		b.get("/watch?disks=2&step=3").says("#caption", "Solved.")
		b.get("/play/hard").follow("#watch").has(`#step[max="33"]`).says("#split", "Frame–Stewart")
		b.get("/watch?start=123&go=end").has(`#board[data-position="333"]`).has(`#step[max="2"]`)
		b.get("/watch?disks=3&step=8").refuses(400, "from 0 to 7")
	})
}
