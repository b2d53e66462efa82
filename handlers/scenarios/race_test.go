package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/play"
)

const threeDisks = "13123213212313"

// A race is a room, with the browser that opened it.
type race struct {
	*site
	host    *browser
	address string
}

func (s *site) race(host *browser, puzzle string) race {
	s.t.Helper()
	r := race{s, host, host.post("/race", nil).is(200).url.Path}
	if puzzle != "" {
		host.post(r.address+"/settings", fields{"puzzle": puzzle}).is(200)
	}
	return r
}

func (r race) join(b *browser) *browser {
	r.t.Helper()
	r.wait(time.Millisecond)
	b.get(r.address).is(200).submit("#join").is(200).has("#leave")
	return b
}

// submit presses a button of any form.
func (p *page) submit(button string) *page {
	p.b.t.Helper()
	form := p.has(button).Find(button).Closest("form")
	sent := fields{p.attr(button, "name"): p.attr(button, "value")}
	for _, input := range form.Find("input[type=hidden]").EachIter() {
		sent[input.AttrOr("name", "")] = input.AttrOr("value", "")
	}
	return p.b.post(form.AttrOr("action", ""), sent)
}

// start waits the countdown out, and returns the name of the round's puzzle.
func (r race) start() string {
	r.t.Helper()
	r.host.get(r.address).submit("#start").is(200)
	r.wait(5 * time.Second)
	room, err := r.store.Room(r.t.Context(), strings.TrimPrefix(r.address, "/race/"))
	must(r.t, err)
	return room.Puzzle
}

// standings gives each line's place and progress.
func (p *page) standings() string {
	var lines []string
	for _, li := range p.Find("#racers li").EachIter() {
		lines = append(lines, li.AttrOr("data-place", "-")+":"+li.AttrOr("data-progress", ""))
	}
	return strings.Join(lines, " ")
}

func (p *page) ownPlace() string { return p.attr("#racers [aria-current=true]", "data-place") }

func (p *page) pollAgain() *page { return p.b.poll(p.attr("#race-room", "hx-get")) }

func TestARaceIsPlayedByPlainForms(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		host := s.browser()
		lobby := host.get("/guide").submit("#to-race button").is(200).has("#join-qr").says("#choice", "Unseen puzzle (Short)")
		r := race{s, host, lobby.url.Path}
		equal(t, "link", lobby.attr("#share-link", "value"), host.origin+r.address)
		equal(t, "the room after a double press", host.post("/race", nil).url.Path, r.address)
		equal(t, "QR code", host.get(lobby.attr("#join-qr", "src")).is(200).header.Get("Content-Type"), "image/png")
		lobby.pollAgain().is(204)
		friend := r.join(s.player("Ada"))
		lobby.pollAgain().is(200).says("#racers", "Ada")
		lobby.submit(`[name=puzzle][value="tower-3"]`)
		waiting := friend.get(r.address).says("#choice", "Tower of 3")
		equal(t, "buttons of the host's", waiting.Find("#start, [name=puzzle], [name=remove], #open").Length(), 0)

		together(4, func(int) { host.post(r.address+"/start", lobby.hidden("#start-form")).is(200) })
		equal(t, "rooms in their first round", s.count("rooms WHERE round = 1"), 1)
		equal(t, "where a poll leads", waiting.pollAgain().header.Get("HX-Redirect"), r.address+"?early=1")
		equal(t, "boards in the countdown", friend.get(r.address).says("#race-status", "Starting in 5").has("#refresh").Find("#board").Length(), 0)
		early := friend.get(r.address + "?early=1").has("#table[data-counting]")
		early.press("#rod-1").refuses(429, "not begun")
		equal(t, "boards after an early mistake", early.enter("nonsense").Find("#board").Length(), 0)

		s.wait(7 * time.Second)
		board := friend.get(r.address).shows("111 0 0").says("#timer", "0:02").enter("1 3").enter("1 2").enter("3 2")
		equal(t, "hints", board.Find("#hint").Length(), 0)
		board = board.press("#restart").shows("111 0 3")
		equal(t, "the nearest that each has come", host.get(r.address).standings(), "-:42 -:0")
		for move := range slices.Chunk([]byte(threeDisks), 2) {
			board = board.enter(string(move))
		}
		board.says("#racers [aria-current=true]", "0:02.00 10 moves, par 7").says("#race-status", "You finished in place 1")
		review := board.attr("#review", "href")
		host.get(review).refuses(403, "when the round is over")

		s.wait(time.Second)
		host.sync(upload(board.hidden("#play")["puzzle"], threeDisks, 900)).is(200)
		result := host.get(r.address).says("#race-status", "place 2. Ada won.").says("#start", "Again").says("#racers .wins", "1")
		equal(t, "places", result.standings(), "1:100 2:100")
		replay := result.follow("#racers a").is(200).says("h1", "Ada").has("#back-to-room")
		if shared := s.guest().get(review).is(200); strings.Contains(shared.body, strings.TrimPrefix(r.address, "/race/")) {
			t.Error("a shared review gives the room away")
		}
		friend.get("/me").says("#history", "Race: Tower of 3")
		equal(t, "leaderboard entries", s.count("entries"), 0)

		r.start()
		equal(t, "where a replay leads", host.poll(replay.attr("main [hx-get]", "hx-get")).header.Get("HX-Redirect"), r.address+"?early=1")
		friend.get(r.address).shows("111 0 0").says("#racers .wins", "1")
	})
}

func TestAnUnseenPuzzleIsNewEachRound(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		for choice, fewest := range map[string]int{"unseen-short": 7, "unseen-middling": 12, "unseen-hard": 18} {
			r := s.race(s.guest(), choice)
			for range 2 {
				name := r.start()
				if wall := s.guest().get(r.address + "/wall").is(200); strings.Contains(wall.body, "practice") || wall.Find(".disk").Length() > 0 {
					t.Error("the wall gives the board away")
				}
				equal(t, choice+" is long enough", len(s.solution(name)) >= 2*fewest, true)
				r.host.sync(upload(name, s.solution(name), 900)).is(200)
			}
			r.host.get(r.address).says("#racers .wins", "2")
		}
	})
}

func TestHowARoundEnds(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		r := s.race(s.guest(), "tower-3")
		slow, name := r.join(s.guest()), r.start()
		late := r.join(s.guest())
		late.get(r.address).says("#race-status", "You play the next one")
		late.sync(upload(name, threeDisks, 900)).is(200)
		r.host.sync(upload(name, threeDisks, 900)).is(200)
		equal(t, "places with a latecomer", r.host.get(r.address).standings(), "1:100 -:0 -:0")
		slow.get(r.address).submit("#leave")
		r.join(slow).sync(upload(name, threeDisks, 900)).is(200)
		equal(t, "places after Leave", r.host.get(r.address).has("[data-phase=over]").standings(), "1:100 -:0 -:0")

		name = r.start()
		begun := upload(name, threeDisks, 900)
		slow.sync(begun.part(0, 4)).acks(4)
		r.host.get(r.address).submit("#end-round").has("[data-phase=over]")
		late.sync(upload(name, threeDisks, 900)).is(200)
		equal(t, "places after the host's end", late.get(r.address).has("#result:not([hidden])").standings(), "-:28 -:0 -:0")

		name = r.start()
		slow.get("/me").follow("#unfinished a[data-moves]").shows("321 0 2")
		slow.sync(begun.part(4, 14)).acks(14)
		s.wait(play.RoundLife)
		slow.sync(upload(name, threeDisks, 900)).is(200)
		equal(t, "places after 15 minutes", slow.get(r.address).has("[data-phase=over]").standings(), "-:0 -:0 -:0")

		s.wait(24 * time.Hour)
		slow.get(r.address).refuses(404, "deleted after a day").has("#new-room")
		_, err := s.store.Sweep(t.Context(), s.now())
		must(t, err)
		equal(t, "rows after the sweep", s.count("rooms")+s.count("seats"), 0)
		slow.get("/me").follow("#history a[href^='/games/']").is(200)
	})
}

func TestWhoMayDoWhatInARoom(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		r := s.race(s.guest(), "tower-3")
		first, second := r.join(s.guest()), r.join(s.player("Bo"))
		first.post(r.address+"/start", nil).refuses(403, "Only the host")
		s.wait(11 * time.Second)
		first.get(r.address).has("#start")
		second.post(r.address+"/start", nil).refuses(403, "Only the host")
		for _, setting := range []fields{{"puzzle": "easy"}, {"open": "0"}, {"remove": "1"}} {
			first.post(r.address+"/settings", setting).refuses(403, "Only the host")
		}
		first.post(r.address+"/start", nil).is(200)
		s.wait(5 * time.Second)
		first.post(r.address+"/end", nil).has("[data-phase=over]")

		board := second.get(r.address)
		r.host.get(r.address).submit(`[aria-label="Remove Bo"]`).submit("#open")
		equal(t, "where a removed player's poll leads", board.pollAgain().header.Get("HX-Redirect"), r.address)
		second.post(r.address+"/join", nil).refuses(403, "removed you").has("#new-room")
		s.guest().get(r.address).refuses(403, "closed to newcomers").has("#new-room")
		r.host.post(r.address+"/settings", fields{"puzzle": "tower-99"}).refuses(404, "no such level")
		s.guest().get("/race/%00").refuses(404, "no room")
	})
}

func TestFortyJoinAndFinishAtOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		r, twin := s.race(s.guest(), "tower-3"), s.twin()
		twin.wait(-time.Second) // another instance's clock need not agree
		crowd := make([]*browser, 45)
		for i := range crowd {
			crowd[i] = []*site{s, twin}[i%2].guest()
		}
		together(len(crowd), func(i int) { crowd[i].post(r.address+"/join", nil) })
		s.guest().get(r.address).refuses(409, "is full").has("#new-room")
		names := r.host.get(r.address).texts("#racers .name")
		equal(t, "different names", len(slices.Compact(slices.Sorted(slices.Values(names)))), play.MaxRacers)

		name := r.start()
		s.wait(2 * time.Second)
		told := make([]string, len(crowd))
		together(len(crowd), func(i int) {
			crowd[i].sync(upload(name, threeDisks, 900)).is(200)
			told[i] = crowd[i].get(r.address).ownPlace()
		})
		for i, b := range crowd {
			equal(t, "a place once given", b.get(r.address).ownPlace(), told[i])
		}
		equal(t, "places that agree with a game", s.count("seats JOIN games ON games.id = game_id AND games.won_at = seats.won_at"), play.MaxRacers-1)
		r.host.get(r.address).has(fmt.Sprintf(`#racers [data-place="%d"]`, play.MaxRacers-1))
	})
}

func TestARacerSignsInOrIsBanned(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.player("Ada")
		r := s.race(s.guest(), "tower-3")
		cheat, leaver, finished := r.join(s.player("Cheat")), r.join(s.player("Leaver")), r.join(s.guest())
		name := r.start()
		r.host.get(r.address).enter("1 3").enter("1 2")
		for _, b := range []*browser{cheat, leaver, finished} {
			b.sync(upload(name, threeDisks, 900)).is(200)
		}
		r.host.signIn("Ada", password)
		board := r.host.get(r.address).shows("321 0 2").says("#racers [aria-current=true]", "Ada").has("#end-round")
		for move := range slices.Chunk([]byte(threeDisks[4:]), 2) {
			board = board.enter(string(move))
		}
		equal(t, "place after a sign-in", board.ownPlace(), "4")
		finished.signUp("Cy")
		equal(t, "a guest's place after a sign-up", finished.get(r.address).says("#racers [aria-current=true]", "Cy").ownPlace(), "3")

		must(t, s.Accounts.Ban(t.Context(), "Cheat"))
		leaver.fill("/account/delete", fields{"password": password}).is(200)
		equal(t, "who is left", r.host.get(r.address).texts("#racers .name"), []string{"Cy", "Ada"})
	})
}

func TestAClassRaces(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		class := s.classroom("T", "easy")
		mia, kai, shy := class.pupil("Mia"), class.join(s.player("Account"), "Kai"), class.pupil("Shy")
		open := mia.get(class.task(1))
		mia.poll(open.attr("#race-call", "hx-get")).is(204)
		r := race{s, class.teacher, class.page().submit("#class-race").url.Path}
		equal(t, "the class's room again", class.page().submit("#class-race").url.Path, r.address)
		r.host.post(r.address+"/start", nil).refuses(400, "Nobody has joined")
		mia.poll(open.attr("#race-call", "hx-get")).is(200).submit("#join-race").says("#racers", "Mia").hasNo("#room-invitation")
		r.host.get(r.address).has("#room-invitation")
		mia.sync(upload(open.attr("#play [name=puzzle]", "value"), "12", 500)).is(200)
		mia.get("/me").has("#unfinished li").lacks("90 days").hasNo(`main a[href="/climb"]`)
		kai.get("/guide").submit("#join-race").says("#racers", "Kai")
		equal(t, "invitations after Not now", shy.post(r.address+"/leave", nil).Find("#join-race").Length(), 0)
		for _, path := range []string{"", "/wall", "/replays/1"} {
			s.guest().get(r.address+path).refuses(404, "for one class")
		}
		s.player("Stranger").post(r.address+"/join", nil).refuses(404, "for one class")
		s.wait(time.Minute)
		mia.post(r.address+"/start", nil).refuses(403, "Only the host")

		r.host.post(r.address+"/settings", fields{"puzzle": "tower-3"})
		name := r.start()
		kai.sync(upload(name, threeDisks[:8], 900)).is(200)
		board := mia.get(r.address).has("#board[data-par]")
		equal(t, "bars", board.standings(), "-:57 -:0")
		class.set(fields{"hide-par": "1"})
		hidden := board.pollAgain().says("#racers", "playing")
		equal(t, "bars with par hidden", hidden.standings(), "-:0 -:0")
		equal(t, "par is sent", strings.Contains(hidden.attr("#race-room", "data-state"), `"par":7`), false)
		review := kai.sync(upload(name, threeDisks, 900)).attr("#review", "href")
		mia.sync(upload(name, threeDisks, 900)).is(200)
		result := mia.get(r.address)
		equal(t, "the result names par", strings.Contains(result.text("#racers"), "par") || result.Find("[data-par]").Length() > 0, false)
		result.follow("#racers a").is(200).says("h1", "Kai")
		s.guest().get(review).is(404)

		public := s.race(s.guest(), "")
		public.join(mia.browser)
		equal(t, "a nickname in a public room", strings.Contains(public.host.get(public.address).body, "Mia"), false)
		class.teacher.post(class.address+"/delete", nil).is(200)
		kai.get(r.address).refuses(404, "no room")
		kai.get(review).is(200)
	})
}
