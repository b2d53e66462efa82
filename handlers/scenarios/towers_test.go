package scenarios

import (
	"fmt"
	"testing"

	"github.com/PuerkitoBio/goquery"

	"github.com/hanoi/hanoi/game"
)

func (b *browser) stars() string {
	return fmt.Sprint(b.get("/towers").is(200).Find("#towers li").Map(func(_ int, size *goquery.Selection) string {
		return size.AttrOr("data-stars", "")
	}))
}

func TestEveryTowerRanks(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.extra("Ada")
		for _, disks := range []int{3, 5, 10} {
			name := fmt.Sprint("tower-", disks)
			b.get("/play/"+name).shows(string(game.Tower(disks, 1))+" 0 0").says("h1", fmt.Sprint("Tower of ", disks))
			b.sync(upload(name, s.solution(name), 100_000)).says("#standing", "Personal best! Rank 1.")
			for _, period := range []string{"all", "week"} {
				equal(t, name+" "+period, b.get("/leaderboard/"+name+"?period="+period).rows(), []string{"1 Ada 9,900"})
			}
			b.get("/me").says("#record-"+name, "9,900")
		}
		equal(t, "stars", b.stars(), "[3 0 3 0 0 0 0 3 0]")
		equal(t, "records of towers never played", b.get("/me?level=tower-7").is(200).Find("#record-tower-7").Length(), 0)
		equal(t, "levels", len(game.Levels()), 3)
	})
}

func TestATowerOfALevelsSizeIsThatLevel(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		equal(t, "address", b.get("/play/Tower-6?fresh=1").is(200).url.RequestURI(), "/play/medium?fresh=1")
		b.sync(upload("tower-4", "12u"+perfect, 9000)).is(200)
		b.get("/play/tower-4").shows("3333 0 16")
		b.win(100)
		equal(t, "a guest's stars", b.stars(), "[0 2 0 0 0 0 0 0 0]")
		b.get("/leaderboard/tower-4").says(".tabs [aria-current=page]", "Easy")
		for _, name := range []string{"tower-2", "tower-11", "tower-05", "tower-"} {
			b.get("/play/"+name).refuses(404, "tower-3 to tower-10")
		}
	})
}

func TestTheSpeedModeComesWithThePersonalBest(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		for _, b := range []*browser{s.guest(), s.extra("Ada")} {
			equal(t, "panels at first", b.get("/play/easy").Find("#speed").Length(), 0)
			for _, ms := range []int64{20_000, 8700, 100, 12_000} {
				b.win(ms)
			}
			fast := b.get("/play/easy").press("#speed-switch").has("#speed-switch[aria-checked=true]")
			equal(t, "best game's times", fast.attr("#speed", "data-best-times"), upload("easy", perfect, 8700)["times"])
			b.get("/play/tower-5").has("#speed:not([data-best-log])")
			equal(t, "panels on the daily", b.get("/daily").Find("#speed, #speed-switch").Length(), 0)
		}
	})
}
