package scenarios

import (
	"fmt"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"
)

func (p *page) moveCounts(list string) []string {
	return p.Find(list + " a[data-moves]").Map(func(_ int, link *goquery.Selection) string { return link.AttrOr("data-moves", "") })
}

// reaches checks the moves of the game offered beside Easy's board, and of those listed on /me.
func (b *browser) reaches(offered, listed string) {
	b.t.Helper()
	equal(b.t, "offered", fmt.Sprint(b.get("/play/easy").is(200).moveCounts("#other-games")), offered)
	equal(b.t, "listed", fmt.Sprint(b.get("/me").is(200).moveCounts("#unfinished")), listed)
}

// played uploads a game a minute after whatever came before.
func (b *browser) played(inputs string) fields {
	b.t.Helper()
	b.wait(time.Minute)
	u := upload("easy", inputs, int64(100*len(inputs)))
	b.sync(u).acks(len(inputs))
	return u
}

func restartOf(u fields) fields {
	return upload(u["puzzle"], "", 0).with(fields{"replaces": u["game"], "restart-age": "0"})
}

func TestOnlyAMoveOrRestartMakesAGameCurrent(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		b.played("1")
		b.get("/play/easy").shows("1111 1 0")
		long := b.played(perfect[:20])
		b.played("112")
		b.get("/play/easy").shows("3123 0 10")
		b.reaches("[]", "[10]")

		s.wait(day)
		short := b.played("13")
		b.sync(long.with(fields{"offset": "20", "inputs": "11", "times": "9000 9100", "age": "9100"})).acks(22)
		board := b.get("/play/easy").shows("3111 0 1").says("#other-games", "Continue your game of 10 moves, from yesterday")
		b.reaches("[10]", "[1 10]")
		other := board.follow("#other-games a").shows("3123 0 10").says("#other-games", "of 1 move, from just now")
		equal(t, "address", other.url.RawQuery, "game="+long["game"])
		b.get("/play/easy").shows("3111 0 1")

		s.wait(time.Minute)
		other.enter("31").shows("1123 0 11")
		b.get("/play/easy").shows("1123 0 11")
		b.get("/play/easy?game=" + short["game"]).shows("3111 0 1")
	})
}

func TestAGamesAddressIsForItsOwnerAlone(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		id := b.played("13")["game"]
		stranger := s.guest()
		stranger.played("12")
		for _, query := range []string{id, "", "short", "%00", "no-such-game-0000000"} {
			stranger.get("/play/easy?game=" + query).shows("2111 0 1")
		}
		b.get("/play/hard?game=" + id).shows("11111111 0 0")
		stale := b.get("/play/easy")
		b.signUp("Ada")
		b.get("/play/easy?game=" + id).shows("1111 0 0")
		stale.enter("12").shows("1111 0 0").says("#announcer", "out of date")
		stale.press("#restart").shows("1111 0 0")
		b.fill("/signout", nil).shows("3111 0 1")
	})
}

func TestRestartEndsOnlyWhatTheScreenShowed(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", perfect, 2900)
		b.sync(u.part(0, 4))
		stale := b.get("/play/easy")
		b.sync(u.part(4, 6))
		s.wait(time.Minute)
		stale.press("#restart").shows("1111 0 0")
		b.reaches("[3]", "[3]")

		end := u.part(4, 6).with(fields{"ended": "1"})
		equal(t, "header", b.sync(end).acks(6).header.Get("Hanoi-Ended"), "1")
		b.sync(u.part(0, 4))
		b.sync(u.part(6, 7)).acks(7)
		b.reaches("[]", "[]")
		b.get("/play/easy?game=" + u["game"]).shows("1111 0 0")

		s.wait(time.Minute)
		b.sync(u.part(7, 8)).acks(8)
		b.sync(end).acks(8)
		b.get("/play/easy").shows("3321 0 4")
	})
}

func TestARestartKeptWithoutItsAgeStillBecomesCurrent(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		first := b.played("13")
		b.sync(upload("easy", "", 0).with(fields{"replaces": first["game"]})).acks(0)
		b.get("/play/easy").shows("1111 0 0").has("#other-games [data-moves='1']")
	})
}

func TestACopyStandsForAnOriginalThatItContinues(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		original := b.played("121322")
		b.sync(original.with(fields{"assisted": "1"}))
		s.wait(time.Minute)
		copied := upload("easy", perfect[:10], 900).with(fields{"copy-of": original["game"]})
		b.sync(copied).has("#board[data-assisted]")
		b.reaches("[]", "[5]")
		b.sync(copied.with(fields{"ended": "1"}))
		b.sync(restartOf(copied))
		b.reaches("[]", "[]")

		s.wait(time.Minute)
		b.get("/play/easy?game=" + original["game"]).enter("21")
		b.reaches("[]", "[3]")
	})
}

func TestDiscard(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		b.win(9000)
		b.played("13")
		moving := b.played("1213")
		list := b.get("/me").says("#unfinished", "90 days").says("#unfinished", "500")
		top, next := list.hidden("#unfinished li:first-child"), list.hidden("#unfinished li:last-child")
		s.guest().post("/me/discard", top).refuses(403, "someone else")

		b.sync(moving.with(fields{"offset": "4", "inputs": "23", "times": "500 600"})).acks(6)
		list = b.post("/me/discard", top).says("#discarded", "has gone on")
		b.post("/me/discard", list.hidden("#unfinished li:first-child"))
		b.reaches("[1]", "[3 1]")

		s.wait(time.Second)
		for range 2 {
			b.post("/me/discard", list.hidden("#unfinished li:first-child")).says("#discarded", "is discarded")
		}
		b.get("/play/easy").shows("3111 0 1")
		b.post("/me/discard", next)
		b.get("/play/easy").shows("1111 0 0")
		equal(t, "claims made by an address", b.get("/me?discarded=no-such-game-0000000").Find("#discarded").Length(), 0)
	})
}

func TestALinkThatStartsAPuzzleGivesAFreshBoard(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		won := b.get("/practice?disks=1").enter("13").has("#result[data-score]")
		b.get(won.url.RequestURI()).has("#result[data-score]")
		b.get("/practice?disks=1").shows("1 0 0")

		b.sync(upload("medium", s.solution("medium"), 60_000))
		b.get("/play/medium").has("#result[data-score]")
		easy := b.win(9000)
		easy.follow("#next").shows("111111 0 0").enter("12")
		easy.follow("#next").shows("111111 0 0").follow("#other-games a").shows("211111 0 1")
	})
}

func TestTheLimitNeverCostsAGameWithMoves(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		first := b.played("1213")
		s.exec(`INSERT INTO games (id, session_id, puzzle, version, assisted, created_at, first_lift_at, started_at, played_at, moved_at,
				ms, finished_at, won_at, moves, par, score, server_timed, unranked, log, recent_gaps)
			WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 498)
			SELECT 'one-of-many-games-' || i, session_id, 'hard', 1, assisted, created_at, first_lift_at, started_at, played_at, moved_at,
				ms, 0, 0, 0, 0, 0, server_timed, '', log, recent_gaps FROM games, n`)
		b.played("1")
		last := b.played("13")
		b.sync(upload("easy", "12", 100)).refuses(409, "500 unfinished games")
		s.wait(time.Minute)
		b.get("/play/easy?game=" + last["game"]).press("#restart").shows("1111 0 0")
		equal(t, "the oldest game", s.stored(first["game"]).Log, "1213")
		equal(t, "games listed", len(b.get("/me").moveCounts("#unfinished")), 499)
	})
}

func TestADeviceLearnsWhoseGameItHolds(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, u := s.guest(), upload("easy", perfect, 9000).with(fields{"owner": "guest"})
		b.sync(u).acks(30)
		b.fill("/signup", fields{"name": "Ada", "password": password, "adopt": "1"}).is(200)
		ada := b.get("/guide").attr("body", "data-owner")
		equal(t, "owner in an acknowledgement", b.sync(u).acks(30).header.Get("Hanoi-Owner"), ada)
		b.fill("/signout", nil)
		equal(t, "owner in a refusal", b.sync(u).is(403).header.Get("Hanoi-Owner"), ada)

		waiting := upload("easy", "13", 100).with(fields{"owner": ada})
		equal(t, "a player who is only signed out", b.sync(waiting).is(403).header.Get("Hanoi-Owner"), "")
		b.signIn("Ada", password)
		b.fill("/account/delete", fields{"password": password}).is(200)
		equal(t, "a deleted player", b.sync(waiting).is(403).header.Get("Hanoi-Owner"), "gone")
	})
}
