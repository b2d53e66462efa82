package scenarios

import (
	"fmt"
	"image/png"
	"net/url"
	"path"
	"strings"
	"testing"
	"time"
)

func (p *page) tag(property string) string {
	return p.attr(`meta[property="og:`+property+`"]`, "content")
}

func (p *page) review() string { return p.has("#review").attr("#review", "href") }

func TestAReviewUnfurlsUntilItsPlayerIsGone(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		result := s.extra("Ada <b>").win(12_340).says("#share-note", "your name and moves")
		address := result.review()
		equal(t, "what the result shares", result.attr("#share", "data-share"), address)
		crawler := s.browser()
		p := crawler.get(address).says("#share-note", "name and moves")
		equal(t, "tags", []string{p.tag("title"), p.tag("image"), p.tag("url"), p.attr("#share-link", "value")},
			[]string{"Easy, solved by Ada <b>", crawler.origin + address + "/card.png", crawler.origin + address, crawler.origin + address})
		equal(t, "figures", strings.HasPrefix(p.tag("description"), "3 stars: 15 moves, par 15, in 0:12.34."), true)

		picture := crawler.get(address + "/card.png").is(200)
		size, err := png.DecodeConfig(strings.NewReader(picture.body))
		must(t, err)
		equal(t, "size", []int{size.Width, size.Height}, []int{1200, 630})
		equal(t, "caching", []string{picture.header.Get("Cache-Control"), picture.header.Get("Set-Cookie")}, []string{"public, max-age=300", ""})
		crawler.header.Set("If-None-Match", picture.header.Get("ETag"))
		crawler.get(address + "/card.png").is(304)
		crawler.get(s.guest().win(12_340).review() + "/card.png").is(304) // so the name is not in it
		crawler.get(s.guest().win(12_350).review() + "/card.png").is(200)

		s.exec(`UPDATE players SET banned = TRUE`)
		equal(t, "caching of a refusal", crawler.get(address+"/card.png").is(404).header.Get("Cache-Control"), "no-store")
		crawler.get("/play/easy?ghost="+path.Base(address)).says("#no-ghost", "gone")
	})
}

func TestPagesUnfurlWithThePublicAddress(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		p := s.browser().get("/practice?disks=4")
		equal(t, "tags", []string{p.tag("title"), p.tag("image"), p.attr("#share-link", "value")}, []string{
			"Practice: 4 disks on 3 rods · Tower of Hanoi", "http://towers.example/card.png", "http://towers.example/practice?rods=3&start=1111",
		})
		equal(t, "the site's picture", s.browser().get("/card.png").is(200).header.Get("Content-Type"), "image/png")
	}, func(s *site) { s.PublicURL = &url.URL{Scheme: "http", Host: "towers.example"} })
}

func TestAnOpenDailyUnfurlsWithNoFigures(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		const daily = "daily/2026-03-04"
		ada, stranger := s.extra("Ada"), s.guest()
		quick := ada.sync(upload(daily, s.solution(daily), 61_000)).review()
		slow := s.guest().sync(upload(daily, s.solution(daily), 99_000)).review()
		locked := ada.get(quick + "/card.png").is(200).body
		equal(t, "two games look alike", locked == stranger.get(slow+"/card.png").body, true)
		for _, p := range []*page{ada.get(quick).is(200), stranger.get(quick).is(403)} {
			equal(t, "description", p.tag("description"), "One Tower of Hanoi puzzle a day, the same for everyone. Finish it to see this replay.")
		}
		equal(t, "the locked title", stranger.get(quick).tag("title"), "Daily puzzle, 4 Mar 2026")
		equal(t, "what the day shares", ada.get("/daily").attr("#share", "data-share"), "/"+daily)
		stranger.get("/daily?ghost="+path.Base(quick)).says("#ghost-progress", "To beat: 1:01.00")

		s.wait(2 * day)
		equal(t, "the same once closed", locked == stranger.get(quick+"/card.png").is(200).body, false)
	})
}

func TestARaceByPlainForms(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada := s.extra("Ada")
		id := path.Base(ada.win(29_000).review()) // a move at every odd second
		equal(t, "her own race", ada.get("/me").follow("#record-easy .race").text("#ghost-name"), "Your ghost")

		b := s.guest()
		b.win(9000)
		p := b.get("/leaderboard/easy").follow("a.race").shows("1111 0 0").says("#ghost-name", "Ada")
		equal(t, "all that the page knows", p.attr("#ghost", "data-ghost"),
			`{"id":"`+id+`","name":"Ada","own":false,"moves":15,"stride":1,"times":[1000,3000,5000,7000,9000,11000,13000,15000,17000,19000,21000,23000,25000,27000,29000]}`)
		p = p.enter("12")
		s.wait(5 * time.Second)
		p = p.enter("what").is(400).says("#ghost-progress", "3 of 15 moves").press("#timer-switch").has(`#ghost[data-moves="3"]`)
		b.get(p.url.RequestURI()).shows("2111 0 1")

		for _, c := range []struct {
			time    time.Duration
			verdict string
		}{{27_750, "You beat Ada by 1.25 seconds."}, {30_000, "Ada won by 1 second."}, {29_009, "A tie with the ghost, to the hundredth."}} {
			p = p.press("#restart").has(`#ghost[data-moves="0"]`).enter("12")
			s.wait(c.time * time.Millisecond)
			for i := 2; i < len(perfect); i += 2 {
				p = p.enter(perfect[i : i+2])
			}
			p.says("#result #race", c.verdict).says("#announcer", c.verdict).says("#standing", "Played as a guest")
		}
	})
}

func TestAGhostThatCannotBeRacedLeavesAnOrdinaryGame(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		address := b.win(9000).review()
		for ghost, want := range map[string]string{path.Base(address): "another puzzle", "nosuchghostatallhere": "gone", "%00%ff": "gone"} {
			p := b.get("/play/medium?ghost="+ghost).shows("111111 0 0").says("#no-ghost", want)
			equal(t, "bars", p.Find("#ghost").Length(), 0)
		}
		b.get("/play/easy?ghost=" + url.QueryEscape(b.origin+strings.ToUpper(address))).has("#ghost")
	})
}

func TestTheLongestGamesGhostAndMapAreSmall(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		review := b.sync(upload("easy", longestWin, 3_600_000)).follow("#review")
		equal(t, "lines on the map", strings.Count(review.attr("#map .whole", "d"), "l"), 15)
		ghost := review.follow("#beat-this").says("#ghost-progress", "1:00:00.00, in 6,671 moves").attr("#ghost", "data-ghost")
		if len(ghost) > 10_000 {
			t.Errorf("the ghost has %d bytes", len(ghost))
		}
	})
}

func TestTheMapShowsADetour(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		equal(t, "a perfect game", b.get("/watch?disks=6&go=end").attr("#map-path", "d"), "M0 0"+strings.Repeat("l8 0", 63))
		equal(t, "maps of larger puzzles", b.get("/watch?disks=7").Find("#map").Length()+b.get("/watch?disks=4&rods=4").Find("#map").Length(), 0)

		game := upload("easy", "1332"+perfect[2:], 0)
		var times []string
		for i := range len(game["inputs"]) {
			times = append(times, fmt.Sprint(i*100+min(i/9, 1)*5000))
		}
		address := b.sync(game.with(fields{"times": strings.Join(times, " "), "age": "8100"})).review()
		p := b.get(address+"?step=1").says("#detours", "Moves 1 to 2").has("#map-on[hidden]").has(`#map-here[cx="4"][cy="-7"]`)
		equal(t, "the path so far", p.attr("#map-path", "d"), "M0 0l4 -7")
		equal(t, "the longest pause", p.texts("#steps tbody tr:nth-child(5) td")[5:], []string{"5.2 s Longest pause number 1", "0:05.90"})
		b.get(address + "?step=2").has("#map-off[hidden]")
	})
}
