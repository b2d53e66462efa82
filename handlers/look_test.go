package handlers_test

import (
	"strings"
	"testing"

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

func TestDatesSayThatTheyAreUTC(t *testing.T) {
	t.Parallel()
	b := newSite(t, testdb.SQLite(t)).extra("Ada")
	b.win(5000)
	b.win(6000)
	for address, dates := range map[string]int{"/leaderboard/easy": 1, "/me": 4} {
		equal(t, address, strings.Count(b.get(address).text("table time"), "4 Mar 2026 UTC"), dates)
	}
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
