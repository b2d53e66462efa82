package handlers_test

import (
	"strings"
	"testing"
	"time"
)

func (b *browser) solveDaily(date string, ms int64) *page {
	b.t.Helper()
	b.wait(time.Second)
	return b.sync(upload("daily/"+date, b.solution("daily/"+date), ms)).has("#result[data-score]")
}

func TestADailyIsMadeOnce(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		sites, puzzles := []*site{s, s.twin()}, make([]string, 8)
		together(8, func(i int) { puzzles[i] = sites[i%2].browser().get("/daily").attr("#table", "data-puzzle") })
		want := s.twin().browser().get("/daily/2026-3-4").is(200).attr("#table", "data-puzzle")
		for _, puzzle := range puzzles {
			equal(t, "puzzle", puzzle, want)
		}

		b := s.guest()
		b.get("/daily/2026-03-05").refuses(404, "not begun")
		b.get("/leaderboard/daily?day=2026-03-05").refuses(404, "not begun")
		b.sync(upload("daily/2026-03-05", "u", 0)).refuses(404, "not begun")
		b.get("/daily/2025-12-31").refuses(404, "1 January 2026")
		b.get("/daily/2026-02-30").refuses(400, "year-month-day")
		equal(t, "dailies", s.count("dailies"), 1)
		s.wait(12 * time.Hour)
		b.get("/daily").says("h1", "5 Mar 2026")
	})
}

func TestFirstFinishCountsUntilTheDayCloses(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		const date = "2026-03-04"
		ada, bob := s.extra("Ada"), s.guest()
		ada.solveDaily(date, 30_000).says("#standing", "Rank 1 for the day")
		ada.solveDaily(date, 10_000).says("#standing", "only a first finish counts")
		equal(t, "line to share", ada.get("/daily").attr("#share-line", "value"), "Tower of Hanoi 2026-03-04 ★★★ +0 in 0:10")
		bob.solveDaily(date, 40_000).says("#standing", "Sign in to post this score")
		bob.solveDaily(date, 5000).says("#standing", "only a first finish counts")
		bob.post("/signup", fields{"name": "Bob", "password": password, "adopt": "1"}).is(200)

		s.wait(wednesday.Add(36*time.Hour).Sub(s.now()) - 2*time.Second)
		s.extra("Cy").solveDaily(date, 20_000).says("#standing", "Rank 1 for the day")
		late := s.extra("Dee")
		late.solveDaily(date, 5000).says("#standing", "the day had closed")
		board := late.get("/daily/"+date).says("main", "This day has closed").follow("header a[href^='/leaderboard']")
		equal(t, "board", board.rows(), []string{"1 Cy 9,980", "2 Ada 9,970", "3 Bob 9,960"})
	})
}

func TestAnOpenDailyIsNotGivenAway(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		ada, solver, stranger := s.extra("Ada"), s.guest(), s.browser()
		review := ada.solveDaily("2026-03-04", 30_000).attr("#review", "href")
		ada.get(review).is(200)
		solver.solveDaily("2026-03-03", 30_000)
		solver.get(review).refuses(403, "come back on 6 March")
		solver.solveDaily("2026-03-04", 30_000)
		solver.get(review).is(200)

		s.wait(day)
		stranger.get(review).is(403)
		equal(t, "a link to the solution", strings.Contains(stranger.get("/daily/2026-03-04").body, "/watch"), false)
		s.wait(day)
		stranger.get(review).is(200)
		stranger.get("/daily/2026-03-04").has("#watch")
	})
}

func TestStreak(t *testing.T) {
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		streak := func(why, want string) {
			t.Helper()
			equal(t, why, b.get("/daily").text("#streak"), "Streak: "+want+".")
		}
		streak("at first", "0 days")
		b.solveDaily("2026-03-04", 30_000)
		streak("after today", "1 day")
		b.solveDaily("2026-03-03", 30_000)
		b.solveDaily("2026-03-02", 30_000)
		streak("after yesterday and a closed day", "2 days")
		s.wait(2 * day)
		streak("while the missed day is open", "2 days")
		s.wait(day)
		streak("once it has closed", "0 days")
	})
}
