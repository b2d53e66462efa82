package scenarios

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/play"
)

// longestWin wins Easy with the last input that a game may have, and with as many steps as fit.
var longestWin = strings.Repeat("12u", (play.MaxInputs-len(perfect))/3) + "11" + perfect

func TestTheLongestReviewIsSmallAndWhole(t *testing.T) {
	t.Parallel()
	const steps, moves, tenYears = 13_327, 6671, 315_000_000_000
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		p := b.sync(upload("easy", longestWin, tenYears)).acks(play.MaxInputs).follow("#review")
		p.has(fmt.Sprintf(`#step[max="%d"]`, steps)).says("#part", "Moves 1 to 125 of 6,671").says("#total-cost", "6,656")
		address := p.url.Path
		equal(t, "steps for the script", len(strings.Fields(p.attr("#replay", "data-steps"))), steps)
		equal(t, "parts", p.Find("#parts a").Length(), 54)

		for _, part := range []struct {
			link        string
			first, last int
		}{{"#parts a:nth-child(2)", 251, 500}, {"[rel=next]", 501, 750}, {"#parts a:last-child", 13_251, steps}, {"[rel=prev]", 13_001, 13_250}} {
			query, _, _ := strings.Cut(p.attr(part.link, "href"), "#")
			p = b.get(address + query).is(200)
			if len(p.body) > 300_000 {
				t.Errorf("%s has %d bytes", query, len(p.body))
			}
			equal(t, "rows", p.Find("#steps tbody tr").Length(), part.last-part.first+1)
			equal(t, "first row", p.attr("#steps tbody tr:first-child a", "data-step"), strconv.Itoa(part.first))
			equal(t, "last row", p.attr("#steps tbody tr:last-child a", "data-step"), strconv.Itoa(part.last))
		}
		b.get(address+"?step=9000&go=forward").has(`#board[data-position="2111"]`).has(`#steps [data-step="9001"]`).
			says("#caption", "Move 4,501: disk 1 from rod 1 to rod 2. Needless undo")
		end := b.get(address+"?go=end").has(`#board[data-position="3333"]`).says("#steps tbody tr:last-child th", "6,671")
		// More of these than there is room for: each must give its turn back, whether it fails or not.
		together(4, func(int) { b.get(address+"?step=99999").refuses(400, "from 0 to 13,327") })
		equal(t, "links past the end", end.Find("[rel=next]").Length(), 0)
	})
}

func TestAReviewTellsAGuestFromAPlayerOfThatName(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		guest, player := s.guest().win(9000).follow("#review"), s.extra("a guest").win(9000).follow("#review")
		equal(t, "the guest's heading", []string{guest.text("h1 .guest"), guest.text("h1 bdi")}, []string{"a guest", ""})
		equal(t, "the player's heading", []string{player.text("h1 .guest"), player.text("h1 bdi")}, []string{"", "a guest"})
	})
}

func TestALockedReplayLeadsToItsPuzzle(t *testing.T) {
	t.Parallel()
	eachSite(t, func(_ *testing.T, s *site) {
		const daily = "daily/2026-03-04"
		address := s.guest().sync(upload(daily, s.solution(daily), 60_000)).attr("#review", "href")
		s.wait(day)
		stranger := s.guest()
		stranger.get(address).refuses(403, "come back on 6 March (UTC)").has(`main a[href="/` + daily + `"]`)
		stranger.sync(upload(daily, s.solution(daily), 60_000)).is(200)
		stranger.get(address).is(200)
	})
}
