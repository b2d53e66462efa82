package scenarios

import (
	"testing"
	"time"
)

func TestWholeGameByPlainForms(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Ada")
		p := b.get("/").has("#result[hidden]")
		for _, rod := range perfect {
			s.wait(time.Second)
			p = p.press("#rod-" + string(rod)).is(200)
		}
		p.has(`#result[data-score="9971"][data-seconds="29"]`).says("#announcer", "Solved in 15 moves").says("#announcer", "Rank 1")
		equal(t, "timed by the server", s.stored(p.attr("[name=game]", "value")).ServerTimed, true)
		p.press("#rod-3").shows("3333 0 15").press("#again").shows("1111 0 0").has("#result[hidden]")
	})
}

func TestPlainFormsSayWhatHappened(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		p := s.browser().get("/play/easy")
		for _, step := range []struct{ button, board, says string }{
			{"#undo", "1111 0 0", "Nothing to undo."},
			{"#rod-2", "1111 0 0", "Rod 2 is empty."},
			{"#rod-1", "1111 1 0", "Lifted disk 1."},
			{"#rod-2", "2111 0 1", "Disk 1 to rod 2."},
			{"#rod-1", "2111 1 1", "Lifted disk 2."},
			{"#rod-2", "2111 1 1", "Disk 2 can’t go on smaller disk 1."},
			{"#read", "2111 1 1", "Rod 3, goal: empty. Holding disk 2. 1 move, par 15."},
			{"#undo", "2111 0 1", "Disk 2 put back."},
			{"#undo", "1111 0 1", "Undone: disk 1 back to rod 1."},
			{"#restart", "1111 0 0", "New game."},
		} {
			p = p.press(step.button).shows(step.board).says("#announcer", step.says).has(step.button + "[autofocus]")
		}
	})
}

func TestRepeatedAndStaleForms(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		first := s.browser().get("/play/easy")
		together(4, func(int) { first.press("#rod-1").shows("1111 1 0").says("#announcer", "Lifted disk 1.") })
		second := first.press("#rod-2").shows("1111 1 0").says("#announcer", "out of date")
		second.enter("1 3").shows("3111 0 1")
		third := second.enter("1 3").shows("3111 0 1").says("#announcer", "Disk 1 to rod 3.")
		first.press("#hint").says("#announcer", "out of date").has("#board:not([data-assisted])")

		third.press("#restart").press("#rod-1").shows("1111 1 0")
		third.press("#restart").shows("1111 1 0")
		equal(t, "games", s.count("games"), 2)
	})
}

func TestRestartAsksBeforeEndingALongGame(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		b.sync(upload("easy", perfect[:20], 5000)).acks(20)
		asked := b.get("/play/easy").press("#restart").shows("3123 0 10").says("#announcer", "Restart again")
		again := asked.press("#rod-1").enter("restart").shows("3123 1 10").says("#announcer", "Restart again")
		s.wait(499 * time.Millisecond)
		doubleClicked := again.press("#restart").shows("3123 1 10").says("#announcer", "Restart again")
		s.wait(time.Second)
		for range 2 {
			doubleClicked.press("#restart").shows("1111 0 0")
		}
		b.get(asked.url.RequestURI()).shows("1111 0 0").has("#announcer:empty")
	})
}

func TestFollowingHintsTakesTheMovesPromised(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		holding := s.browser().get("/play/hard")
		for _, rod := range "121332" {
			holding = holding.press("#rod-" + string(rod))
		}
		holding.press("#hint")
		p := holding.press("#hint").shows("23111111 0 2").has(`#advice[data-remaining="31"]`)
		for range 31 {
			p = p.press("#hint")
			p = p.enter(p.attr("#advice", "data-from") + p.attr("#advice", "data-to"))
		}
		equal(t, "result", p.shows("44444444 0 33").text("#standing"), "Not ranked: a hint was used.")
	})
}

func TestTypedMoves(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		p := s.browser().get("/play/easy").press("#rod-1")
		s.wait(65 * time.Second)
		for _, step := range []struct{ typed, board, says string }{
			{"１ to ２", "2111 0 1", "Disk 1 to rod 2."},
			{"AB", "2111 0 1", "Disk 2 can’t go on smaller disk 1."},
			{"3-1", "2111 0 1", "Rod 3 is empty."},
			{"board", "2111 0 1", "Rod 1: disks 4, 3, 2."},
			{"time", "2111 0 1", "1 minute 5 seconds"},
			{"undo", "1111 0 1", "Undone"},
			{"hint", "1111 0 1", "Move disk 1 from rod 1 to rod 2. 15 moves to go."},
		} {
			p = p.enter(step.typed).shows(step.board).says("#announcer", step.says).has("#move[autofocus]")
		}
		wrong := p.enter("<b>oops").refuses(400, "such as 1 3").has("#move[aria-invalid=true]")
		wrong.has("#move[autofocus]:not([value])")
		wrong.enter("13").shows("3111 0 2")
	})
}

func TestSettingsAreSaved(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		b.get("/play/easy").has("#timer-switch[aria-checked=true]").press("#timer-switch").press("#shortcuts-switch")
		b.get("/play/hard").has("#timer-switch[aria-checked=false]").has("#shortcuts-switch[aria-checked=false]").
			press("#shortcuts-switch").has("#shortcuts-switch[aria-checked=true][autofocus]").has("#timer-switch[aria-checked=false]")
		s.browser().get("/practice").has("#timer-switch[aria-checked=false]").press("#distance-switch").has("#distance-switch[aria-checked=true]")
	})
}

func TestAddressesTakeAnyCase(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		for _, address := range []string{"/Play/Easy", "/PRACTICE?disks=4", "/play/EASY/"} {
			s.guest().get(address).is(200).shows("1111 0 0")
		}
	})
}
