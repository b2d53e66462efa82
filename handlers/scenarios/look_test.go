package scenarios

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestNoNameCanPoseAsTheViewer(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	s.extra("Cy (you)").win(5000)
	s.extra("Cy You").win(6000)
	ada := s.extra("Ada")
	ada.win(7000)
	board := ada.get("/leaderboard/easy").is(200)
	equal(t, "the row marked as current", board.texts("tbody [aria-current] bdi"), []string{"Ada"})
	equal(t, "the row with the badge", board.texts("tbody tr:has(mark.you) bdi"), []string{"Ada"})
	equal(t, "badges for a stranger", s.guest().get("/leaderboard/easy").Find(".you").Length(), 0)
}

func TestARuleShowsOnlyWhenItMatters(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	b, game := s.extra("Ada"), upload("easy", perfect, 9000)
	b.sync(game.part(0, 1))
	s.wait(9 * time.Second)
	review := b.sync(game.part(1, 30)).attr("#review", "href")
	for _, address := range []string{"/leaderboard/easy", "/me"} {
		p := b.get(address).says("table time", "4 Mar 2026").says("#legend:not([open])", "UTC")
		p.Find("#legend").Remove()
		equal(t, address, regexp.MustCompile(`UTC|checked|90 days|Average`).FindAllString(p.text("main"), -1), nil)
	}
	b.get(review).has("[hidden] > #total-cost")

	b.win(5000)
	b.played("13")
	b.get("/me").says("#history", "time not checked").says("#legend", "Time not checked").says("#unfinished", "90 days")
}

func TestTheHeaderHasSixPlacesAtMost(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	places := func(b *browser) string { return b.get("/towers").text("#top nav a:not(#who, #languages a)") }
	equal(t, "a guest's", places(s.guest()), "Play Daily Learn Leaderboard Classes Your games")
	equal(t, "a moderator's", places(s.moderator("Mo")), "Play Daily Learn Leaderboard Classes Moderation")
	equal(t, "a pupil's", places(s.classroom("T").pupil("Ana").browser), "My class Play Daily Learn Leaderboard")
	b := s.guest()
	b.get("/play/easy").follow(".tabs a:last-child").follow(`main [href="/practice"]`).hasNo("#table .tabs")
	b.get("/learn").follow(`main [href="/guide"]`).is(200)
	b.get("/daily").hasNo("#table .tabs")
}

func TestASharedLinkOpensOnTheChallenge(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	ada, friend := s.extra("Ada"), s.guest()
	review := ada.win(9000).attr("#review", "href")
	friend.get(review).has("#beat-this").has("#solution:not([open]) #replay")
	friend.get(review + "?step=1").hasNo("#solution")
	ada.get(review).hasNo("#solution")
	friend.header.Set("Referer", friend.origin+"/leaderboard/easy")
	friend.get(review).hasNo("#solution")
}

func TestOneLongGameDoesNotFlattenTheChart(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		seconds []int64
		top     string
		beyond  []string
	}{
		"among several":     {[]int64{40, 30, 7200, 25, 20}, "0:42", []string{"2:00:00"}},
		"one of two":        {[]int64{7200, 20}, "0:22", []string{"2:00:00"}},
		"a learner's curve": {[]int64{300, 200, 120, 60, 30}, "5:02", nil},
	} {
		t.Run(name, func(t *testing.T) {
			b := newSite(t, testdb.SQLite(t)).extra("Ada")
			for _, seconds := range c.seconds {
				b.win(seconds * 1000)
			}
			me := b.get("/me").is(200)
			equal(t, "the top of the axis", me.texts(".chart .axis")[2], c.top)
			equal(t, "games off the chart", strings.Join(me.texts(".chart .beyond title"), " "), strings.Join(c.beyond, " "))
			equal(t, "the note on them", strings.Contains(me.text("main"), "too long to fit"), c.beyond != nil)
			equal(t, "rows in the table", me.Find("#progress-table tbody tr").Length(), len(c.seconds))
		})
	}
}

func TestATowerOnTheWrongRodGetsAWord(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).guest()
	const advice = " The tower is on the wrong rod. Move it to rod 3, with the star."
	p := b.get("/practice?disks=2")
	for _, step := range [][2]string{
		{"12", "Disk 1 to rod 2."},
		{"21", "Disk 1 to rod 1."}, // back at the start, which is no finished tower
		{"13", "Disk 1 to rod 3."},
		{"12", "Disk 2 to rod 2."},
		{"32", "Disk 1 to rod 2." + advice},
	} {
		p = p.enter(step[0])
		equal(t, "after "+step[0], p.text("#announcer"), step[1])
	}
}

func TestTheBoardSaysInWordsWhereDisksAreAndWhetherItRanks(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).guest()
	p := b.get("/play/easy").enter("13").press("#rod-1")
	equal(t, "position", p.Find("#position[aria-hidden=true]").Text(), "Rod 1: disks 4, 3, 2\nRod 2: empty\nRod 3, goal: disk 1\nHolding disk 2.")
	equal(t, "the mark before a hint", p.text("#unranked"), "")
	p.press("#hint").enter("12").says("#board[data-assisted] #unranked:not([hidden])", "Not ranked")
	b.get("/daily").says("#hint-warning", "uses up the day")
}
