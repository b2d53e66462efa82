package scenarios

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestAHintCountsOnlyIfItCameBeforeTheWinningMove(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada := s.extra("Ada")
		for hintAgo, assisted := range map[int64]bool{5000: false, 55_000: true} {
			for _, hintArrivesFirst := range []bool{true, false} {
				game := upload("easy", perfect, 9000)
				ada.sync(game.part(0, 2)).acks(2)
				s.wait(time.Minute)
				uploads := []fields{game.part(0, 2).with(fields{"assisted": "1", "hint-age": fmt.Sprint(hintAgo)}), game.with(fields{"age": "60000"})}
				if !hintArrivesFirst {
					slices.Reverse(uploads)
				}
				for _, u := range uploads {
					ada.sync(u).is(200)
				}
				equal(t, fmt.Sprint("assisted, with a hint ", hintAgo, " ms ago that arrived first: ", hintArrivesFirst), s.stored(game["game"]).Unranked == "assisted", assisted)
			}
		}
	})
}

func TestAShortGameIsServerTimedOnlyWithinAThirdOfItsTime(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	b := s.guest()
	for times, serverTimed := range map[[2]int64]bool{{1100, 2950}: false, {3000, 4000}: true, {3000, 4001}: false, {3000, 1999}: false, {9000, 11_000}: true, {9000, 11_001}: false} {
		game := upload("easy", perfect, times[0])
		b.sync(game.part(0, 1)).acks(1)
		s.wait(time.Duration(times[1]) * time.Millisecond)
		b.sync(game.part(1, 30)).acks(30)
		equal(t, fmt.Sprint("claimed and seen ", times), s.stored(game["game"]).ServerTimed, serverTimed)
	}
}

func TestALinkThatPromisesAStartGivesAFreshBoard(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		review := b.get(s.extra("Ada").sync(upload("easy", "13u"+perfect, 9000)).attr("#review", "href"))
		for _, link := range []string{"#beat-this", "#try-again"} {
			review.follow(link).enter("12").shows("2111 0 1")
			s.wait(time.Second)
			fresh := review.follow(link).shows("1111 0 0").has(`#other-games a[data-moves="1"]`)
			b.get(fresh.press("#read").url.RequestURI()).shows("1111 0 0")
			b.get(fresh.enter("13").url.RequestURI()).shows("3111 0 1")
		}
	})
}

func TestASplitIsExplainedOnItsOwnBoardUntilTheNextMove(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		b := s.guest()
		original := b.playAsGuest("easy", "1213")
		s.wait(time.Second)
		b.sync(upload("easy", "1223", 900).with(fields{"game": original + "-copy", "copy-of": original})).acks(4)
		s.wait(time.Hour)
		b.get("/play/medium").has("#split[hidden]")
		b.get("/play/easy").has("#split:not([hidden])")
		b.get("/play/easy?game=" + original).has("#split:not([hidden])").enter("23").has("#split[hidden]")
	})
}

func TestATasksTimeIsTheTimeSpentPlaying(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		ana := room.pupil("Ana")
		won := ana.play(room.task(1), twoDisks, fields{"times": "0 1000 2000 604802000 604803000 604808000", "age": "604808000"})
		won.says("#tally", "2:08")
		room.page().says("#roster td", "2:08")
		equal(t, "scores", won.Find("#score, [data-score]").Length(), 0)
	})
}

func TestATryThatGoesOnInASecondTabCountsOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		room := s.classroom("T", "2")
		ana := room.pupil("Ana")
		tab := ana.get(room.task(1)).enter("12")
		tab.press("#restart")
		s.wait(time.Second)
		ana.sync(fields{"game": tab.attr("#play [name=game]", "value"), "puzzle": taskPuzzle(room.task(1)), "offset": "2", "inputs": "13", "times": "900 900", "age": "900"}).acks(4)
		room.page().says("#roster td", "1 try")
	})
}
