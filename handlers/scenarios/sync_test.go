package scenarios

import (
	"strings"
	"testing"
	"time"
)

func TestSyncAppendsOnlyWhatIsNew(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", perfect, 2900)
		equal(t, "sessions before the first input", s.count("sessions"), 0)
		b.sync(u.part(2, 4)).acks(0)
		equal(t, "games after an offset into an unknown one", s.count("games"), 0)

		b.sync(u.part(0, 1)).acks(1).shows("1111 1 0")
		b.sync(u.part(0, 4)).acks(4).shows("2311 0 2").has("#board:not([data-log])")
		before := s.stored(u["game"])
		b.sync(u.part(0, 4)).acks(4).has("#board:not([data-log])")
		b.sync(u.part(6, 8)).acks(4)
		for name, f := range map[string]fields{
			"behind":       u.part(0, 2),
			"other inputs": u.part(2, 5).with(fields{"inputs": "213"}),
			"other times":  u.part(2, 5).with(fields{"times": "200 301 400"}),
		} {
			reply := b.sync(f).acks(4)
			equal(t, name+": log to follow", reply.attr("#board", "data-log")+"/"+reply.attr("#board", "data-times"), "1213/0 100 200 300")
		}
		equal(t, "game", s.stored(u["game"]), before)

		b.get("/play/hard").shows("11111111 0 0")
		b.site = s.twin()
		s.wait(5 * time.Second)
		b.get("/play/easy").shows("2311 0 2").has(`#board[data-log="1213"][data-age="5000"]`)
	})
}

func TestInputsAfterTheWinChangeNothing(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", perfect+"31u", 32_000)
		b.sync(u).acks(30).shows("3333 0 15").has(`#result[data-score="9971"][data-stars="3"][data-seconds="29"]`)
		won := s.stored(u["game"])
		s.wait(time.Minute)
		b.sync(u).acks(30)
		b.sync(u.part(30, 33).with(fields{"assisted": "1"})).acks(30).has("#advice[hidden]")
		equal(t, "game", s.stored(u["game"]), won)
		b.get("/play/easy").says("#standing", "Sign in to post this score")
	})
}

func TestEveryLevelCanBeWon(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		for level, want := range map[string]string{"easy": "3333 0 15", "medium": "333333 0 63", "hard": "44444444 0 33"} {
			b.sync(upload(level, s.solution(level), 60_999)).shows(want).has(`#result[data-score="9940"][data-stars="3"]`)
		}
	})
}

func TestConcurrentClicksOnOneGame(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", perfect, 29_000)
		elsewhere := *b
		elsewhere.site = s.twin()
		for end := 6; end <= len(perfect); end += 6 {
			together(12, func(i int) { []*browser{b, &elsewhere}[i%2].sync(u.part(0, end-i/2)).is(200) })
			equal(t, "log", s.stored(u["game"]).Log, perfect[:end])
		}
		equal(t, "times", b.get("/play/easy").attr("#board", "data-times"), u["times"])
		equal(t, "sessions", s.count("sessions"), 1)
	})
}

func TestLongGamesKeepEveryTime(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", strings.Repeat("1221", 250), 1_234_567)
		for from := 0; from < 1000; from += 50 {
			b.sync(u.part(from, from+50)).acks(from + 50)
			equal(t, "times", b.get("/play/easy").attr("#board", "data-times"), u.part(0, from+50)["times"])
		}
		if s.count("game_gaps") < 2 {
			t.Error("the game was too short to move its gaps")
		}

		full := upload("medium", strings.Repeat("1221", 5000)+"1", 300_000_000_000)
		b.sync(full.part(0, 20_000)).acks(20_000)
		b.sync(full.part(20_000, 20_001)).refuses(413, "20,000")
		board := b.get("/play/medium")
		board.press("#rod-1").refuses(413, "20,000")
		asked := board.press("#restart")
		s.wait(time.Second)
		asked.press("#restart").shows("111111 0 0")
	})
}

func TestCurrentGameIsTheOnePlayedLast(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, live := s.guest(), upload("easy", "1213", 300)
		current := func() string { return b.get("/play/easy").hidden("#play")["game"] }
		b.sync(live.part(0, 2)).acks(2)
		s.wait(time.Minute)
		b.sync(upload("easy", perfect, 9000).with(fields{"age": "3600000"})).acks(30)
		b.sync(upload("easy", "13", 100).with(fields{"age": "3600000"})).acks(2)
		equal(t, "current game after late uploads", current(), live["game"])

		b.sync(live.part(2, 4)).acks(4)
		restart := upload("easy", "", 500).with(fields{"replaces": live["game"]})
		b.sync(restart).acks(0).shows("1111 0 0")
		equal(t, "current game after a restart over a slow link", current(), restart["game"])
		equal(t, "replaced log", s.stored(live["game"]).Log, "1213")
	})
}

func TestTiming(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Ada")
		for span, want := range map[time.Duration]bool{7999: false, 8000: true, 12_000: true, 12_001: false} {
			u := upload("easy", perfect, 10_000)
			b.sync(u.part(0, 1)).acks(1)
			s.wait(span * time.Millisecond)
			b.sync(u.part(1, 30)).has(`#result[data-seconds="10"]`)
			equal(t, "server-timed over "+(span*time.Millisecond).String(), s.stored(u["game"]).ServerTimed, want)
		}
		b.win(1049).says("#standing", "Not ranked: it averaged under 70 ms a move")
		b.win(1050).says("#standing", "Personal best! Rank 1.")
		b.get("/leaderboard/easy").says("tbody .time", "0:01.05").says("tbody .note", "device-timed")
	})
}

func TestGamesWaitForTheirOwner(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.player("Ada")
		u := upload("easy", perfect, 9000).with(fields{"owner": b.get("/play/easy").attr("body", "data-owner")})
		b.fill("/signout", nil)
		equal(t, "refusal to a guest", b.sync(u).is(403).header.Get("Hanoi-Refusal"), "sign-in")
		b.signUp("Bob")
		equal(t, "refusal to another player", b.sync(u).is(403).header.Get("Hanoi-Refusal"), "sign-in")
		equal(t, "games", s.count("games"), 0)

		b.sync(upload("easy", perfect, 5000).with(fields{"owner": "guest"})).says("#standing", "Played as a guest")
		equal(t, "entries from a guest's game, unasked", s.count("entries"), 0)
		b.signIn("Ada", password).is(200)
		b.sync(u).says("#standing", "Personal best")

		b.fill("/signin", fields{"name": "Bob", "password": password, "adopt": "1"}).is(200)
		b.sync(upload("easy", perfect, 4000).with(fields{"owner": "guest"})).says("#standing", "Personal best! Rank 1.")
	})
}

func TestLostCookie(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		u := upload("easy", "1213", 300)
		s.guest().sync(u.part(0, 2)).acks(2)
		for _, b := range []*browser{s.browser(), s.browser().withToken("broken")} {
			equal(t, "first refusal", b.sync(u).refuses(400, "needs a cookie").header.Get("Hanoi-Refusal"), "no-session")
			equal(t, "second refusal", b.sync(u).refuses(403, "someone else").header.Get("Hanoi-Refusal"), "not-yours")
			b.sync(upload("easy", "1213", 300)).acks(4)
		}
		equal(t, "the first game", s.stored(u["game"]).Log, "12")
		s.browser().withToken("broken").get("/play/easy").shows("1111 0 0").says("#connection", "cookie was damaged")
	})
}
