package scenarios

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/game"
)

// climbOn presses #next.
func (p *page) climbOn() *page {
	p.b.t.Helper()
	f := p.has("#next:not([hidden])").hidden("form[action='/climb']")
	if p.Find("#run[disabled]").Length() > 0 {
		delete(f, "run")
	}
	return p.b.post("/climb", f).is(200)
}

func (b *browser) beginRun() *page { return b.get("/climb").is(200).climbOn() }

func (p *page) step() string { return p.attr("#play [name=puzzle]", "value") }

// missing returns a log of a step that keeps to a best line until it can miss, and then does.
func (s *site) missing(step string) (log string) {
	p, err := s.Play.Puzzle(s.t.Context(), step)
	must(s.t, err)
	solver, err := game.NewSolver(p.Puzzle)
	must(s.t, err)
	for at := p.Start; ; {
		best := solver.BestMoves(at)
		for _, m := range p.Moves(at) {
			if !slices.Contains(best, m) {
				return log + fmt.Sprint(m.From*10+m.To)
			}
		}
		at, log = at.After(best[0]), log+fmt.Sprint(best[0].From*10+best[0].To)
	}
}

// climb uploads a solution for each + and a miss for each -, and returns the last board.
func (p *page) climb(outcomes string) *page {
	b := p.b
	b.t.Helper()
	for _, outcome := range outcomes {
		if p.Find("#next:not([hidden])").Length() > 0 {
			p = p.climbOn()
		}
		log := b.solution(p.step())
		if outcome == '-' {
			log = b.missing(p.step())
		}
		b.wait(time.Second)
		sent := upload(p.step(), log, 5000)
		b.sync(sent).acks(len(log))
		p = b.get("/climb?game=" + sent["game"]).is(200)
	}
	return p
}

// stands checks the run, written as solved and misses, and whether it is over.
func (p *page) stands(want string) *page {
	p.b.t.Helper()
	got := p.is(200).attr("#climb", "data-solved") + " " + p.attr("#climb", "data-misses")
	if p.Find("#climb[data-over]").Length() > 0 {
		got += " over"
	}
	equal(p.b.t, "run", got, want)
	return p
}

func (p *page) giveUp() *page {
	return p.b.post(p.follow("#give-up").attr("#climb form", "action"), nil)
}

func TestARunIsPlayedByPlainForms(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.browser()
		enter := func(p *page, log string) *page {
			for move := range slices.Chunk([]byte(log), 2) {
				p = p.enter(string(move))
			}
			return p
		}
		b.get("/climb").stands("0 0")
		equal(t, "rows after a look", s.count("games"), 0)
		first := b.beginRun().stands("0 0").has("#undo[hidden]").has("#restart[hidden]").has("#next[hidden]")
		equal(t, "a clock, a hint and a solution", first.Find("#timer, #hint, #watch").Length(), 0)
		log := s.solution(first.step())
		p := enter(first, log[:2])
		for _, command := range []string{"undo", "restart", "hint"} {
			equal(t, "moves after "+command, p.enter(command).says("#announcer", "Every move counts").attr("#board", "data-position"), p.attr("#board", "data-position"))
		}
		solved := enter(p, log[2:]).stands("1 0").says("#announcer", "Solved in par! Solved so far: 1.").has("#board[data-won]")

		p = solved.climbOn()
		equal(t, "the step after a second press", solved.climbOn().step(), p.step())
		log = s.missing(p.step())
		before := enter(p, log[:len(log)-2])
		p = enter(before, log[len(log)-2:]).stands("1 1").says("#climb-note", "got no closer").says("#announcer", "Better: disk")
		p.has("#rod-" + p.attr("#advice", "data-to") + "[data-mark=to]")
		equal(t, "position after a miss", p.attr("#board", "data-position"), before.attr("#board", "data-position"))
		equal(t, "log after one more press", p.press("#rod-1").stands("1 1").attr("#board", "data-log"), log)
		equal(t, "unfinished games", b.get("/me").Find("#unfinished li").Length(), 0)

		end := p.climb("++-+-").stands("4 3 over").says("#best", "Your best run yet!").says("#next", "New run")
		equal(t, "share line", end.attr("#share-line", "value"), "Tower of Hanoi, the Climb: 4 solved ✓1 ✗ ✓2 ✗ ✓1 ✗")
		equal(t, "misses", end.Find("#missed li").Length(), 3)
		again := end.follow("#missed a")
		equal(t, "the first miss's start", again.attr("#board", "data-position"), solved.b.startOf(p.step()))
		end.follow("#missed a + a").is(200)

		b.get("/climb").stands("4 3 over").climbOn().stands("0 0").climb("+").giveUp().stands("1 0 over").says("#best", "Your best is 4.")
		b.get("/me").says("#climb-card dd", "4").says("#history", "4 solved").follow("#history a").stands("1 0 over")
		equal(t, "rows of games", s.count("games"), 3) // two runs, and the last step's game
	})
}

func (b *browser) startOf(step string) string {
	p, err := b.Play.Puzzle(b.t.Context(), step)
	must(b.t, err)
	return string(p.Start)
}

func TestEachNewIdeaIsExplained(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		lines := map[int]string{1: "Tap a rod", 6: "picture", 8: "fourth rod", 10: "neighbouring", 12: "to the right", 14: "rod 2"}
		p := s.guest().beginRun()
		for step := 1; step <= 16; step++ {
			if line := p.text("#climb-note"); !strings.Contains(line, lines[step]) || (line == "") != (lines[step] == "") {
				t.Errorf("step %d says %q", step, line)
			}
			p = p.climb("+").climbOn()
		}
		p.stands("16 0")
	})
}

func TestTheFirstLineToArriveDecidesAStep(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		phone, laptop := s.player("Ada"), s.twin().guest()
		laptop.signIn("Ada", password)
		start := phone.get("/climb")
		together(6, func(int) { start.climbOn() })
		step := laptop.get("/climb").step()
		equal(t, "runs and steps", []int{s.count("games"), s.count("climb_steps")}, []int{1, 1})

		// Moves after a miss change nothing, and nor does a win from elsewhere.
		phone.sync(upload(step, s.missing(step)+"u", 5000)).is(200)
		late := laptop.sync(upload(step, s.solution(step), 5000)).is(200)
		equal(t, "the later game is ended", late.header.Get("Hanoi-Ended"), "1")
		p := laptop.get("/climb").stands("0 1").climbOn()
		laptop.sync(upload(step, s.solution(step), 5000)).is(200)

		step = p.step()
		logs := []string{s.solution(step), s.missing(step)}
		together(8, func(i int) { phone.sync(upload(step, logs[i%2], 5000)).is(200) })
		p = phone.get("/climb")
		if p.attr("#climb", "data-solved") == "1" {
			p.stands("1 1")
		} else {
			p.stands("0 2")
		}
		together(6, func(int) { p.climbOn() })
		equal(t, "steps", s.count("climb_steps"), 3)

		p = phone.get("/climb")
		solved := p.giveUp().attr("#climb", "data-solved")
		laptop.sync(upload(p.step(), s.solution(p.step()), 5000)).is(200)
		equal(t, "solved after giving up", laptop.get("/climb").has("[data-over]").attr("#climb", "data-solved"), solved)
	})
}

func TestAStepIsItsOwnersAloneAndComesInItsTurn(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, other := s.guest(), s.player("Eve")
		p := b.beginRun()
		step, run := p.step(), p.attr("#run", "value")
		b.post("/climb", fields{"run": run}).stands("0 0")
		for asker, names := range map[*browser][]string{other: {step}, b: {"climb/" + run + "/2", "climb/" + run + "/0", "climb/run", "climb/\x00/1", "climb"}} {
			for _, name := range names {
				asker.sync(upload(name, "12", 500)).is(404)
				asker.get("/sync/games?" + fields{"puzzle": name}.encode()).is(404)
				asker.post("/play", fields{"game": "a-game-of-the-step", "puzzle": name, "offset": "0", "move": "?"}).is(404)
			}
		}
		other.post("/climb/"+run, nil).is(404)
		other.get("/games/" + run + "/card.png").is(404)
		equal(t, "boards on the run's page", other.get("/games/"+run).stands("0 0").Find(".stage, form[action^='/climb']").Length(), 0)
		other.header.Set("HX-Request", "true")
		other.get("/climb?step=" + step).is(404)
		equal(t, "steps", s.count("climb_steps"), 1)

		// An undo is no way round a miss, and a refused drop is none.
		log := s.solution(step)
		p = p.enter(log[:2])
		for _, move := range []string{"12", "13", "21", "23", "31", "32"} {
			if board := game.Usual(3, game.Position(p.attr("#board", "data-position"))); !board.Allows(board.Start, game.Move{From: int(move[0] - '0'), To: int(move[1] - '0')}) {
				p = p.enter(move).stands("0 0")
			}
		}
		b.sync(upload(step, log[:2]+"u"+log, 5000)).is(200)
		b.get("/climb").stands("0 1")
	})
}

func TestRunsRankAndAreModeratedAsWinsAre(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada, bo, mod := s.player("Ada"), s.player("Bo"), s.moderator("Mo")
		board := func(query string, want ...string) {
			t.Helper()
			equal(t, "board"+query, strings.Join(mod.get("/leaderboard/climb"+query).is(200).rows(), "; "), strings.Join(want, "; "))
		}
		mod.beginRun().climb("---").stands("0 3 over")
		board("")
		slow := ada.beginRun().climb("+")
		bo.beginRun().climb("++").giveUp()
		slow.climb("+---").climbOn().climb("++").giveUp()
		board("", "1 Bo 2 solved", "2 Ada 2 solved")
		ada.get("/me").says("#climb-card dd", "2 2")

		s.wait(7 * day)
		ada.beginRun().climb("+")
		board("?period=week", "1 Ada 1 solved")
		must(t, s.Accounts.Ban(t.Context(), "Bo"))
		board("", "1 Ada 2 solved")
		s.unban("Bo")

		// Her other run of two is no copy of the one removed.
		mod.submit(mod.get("/leaderboard/climb").follow("tbody tr:last-child a.remove").action("remove-score", nil)).is(200)
		board("", "1 Bo 2 solved", "2 Ada 2 solved")
		mod.submit(mod.get("/leaderboard/climb?period=week").follow("tbody a.remove").action("remove-score", nil)).is(200)
		ada.get("/climb").climb("++").stands("3 0")
		board("?period=week")

		ada.fill("/account/delete", fields{"password": password}).is(200)
		s.passWithSweeps(day)
		board("", "1 Bo 2 solved")
		equal(t, "steps left", s.count("climb_steps"), 5)
	})
}

func TestAPupilsRunIsPrivate(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ana := s.classroom("T", "2").pupil("Ana")
		ana.beginRun().climb("++").giveUp()
		end := ana.beginRun().climb("+").giveUp().says("#best", "Your best is 2.").says("#climb", "private")
		s.guest().get(end.url.Path).is(404)
		equal(t, "entries", s.count("entries"), 0)
	})
}

func TestAGuestsRunJoinsAnAccountWhenAsked(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		own := s.player("Ada").beginRun().step()
		b := s.guest()
		over := b.beginRun().climb("++---")
		open := over.climbOn().climb("+").climbOn()
		open.enter(s.solution(open.step())[:2])

		form := over.follow("#post-score")
		asked := b.submit(form.fill("main form", fields{"name": "Ada", "password": password})).says("#guest-games li", "The Climb 1 solved")
		equal(t, "runs asked about", asked.Find("#guest-games li").Length(), 1)
		equal(t, "board", b.get("/leaderboard/climb").rows(), []string{"1 Ada 2 solved"})
		equal(t, "the account's step", b.get("/climb").step(), own)

		// The newer of two open runs comes first, and neither is lost.
		asked.answer(fields{"games": asked.attr("#guest-games li input", "value")})
		p := b.get("/climb").stands("1 0")
		equal(t, "the adopted step", p.step(), open.step())
		p.climb("++").giveUp()
		equal(t, "board", b.get("/leaderboard/climb").rows(), []string{"1 Ada 3 solved"})
		equal(t, "the step that waited", b.get("/climb").step(), own)
	})
}

func TestRunsAreExportedSweptAndPaidFor(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		first := b.beginRun()
		first.climb("+-").climbOn()
		if csv := b.get("/me/export.csv").body; !regexp.MustCompile(`,climb/run,2026-03-04T12:00:01Z,[3-8],[6-8],0,1,0,`).MatchString(csv) {
			t.Errorf("the table is %q", csv)
		}
		var export struct {
			Games []struct {
				Score int
				Steps []struct{ Start, Outcome, Log string }
			}
		}
		must(t, json.Unmarshal([]byte(b.get("/me/export.json").body), &export))
		steps := export.Games[0].Steps
		equal(t, "export", []any{len(export.Games), export.Games[0].Score, len(steps), steps[0].Start, steps[0].Log, steps[1].Outcome},
			[]any{1, 1, 2, first.attr("#board", "data-position"), s.solution(first.step()), "missed"})

		s.passWithSweeps(100 * day)
		b.get("/climb").stands("1 1").giveUp()
		runs := 0
		for p := b.post("/climb", nil); p.status == 200 && runs < 30; p = b.post("/climb", nil) {
			p.giveUp()
			runs++
		}
		equal(t, "the allowance stopped new runs", runs > 10 && runs < 30, true)
		s.passWithSweeps(401 * day)
		equal(t, "steps after the guest has gone", s.count("climb_steps"), 0)
	}, allowing(20))
}
