package scenarios

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// rows returns a leaderboard as rank, name and score.
func (p *page) rows() (rows []string) {
	ranks, names, scores := p.is(200).texts("tbody .rank"), p.texts("tbody bdi"), p.texts("tbody .score")
	for i := range ranks {
		rows = append(rows, ranks[i]+" "+names[i]+" "+scores[i])
	}
	return rows
}

// extra returns a signed-in player without the cost of hashing a password.
func (s *site) extra(name string) *browser {
	v := account.NewVisitor("")
	v.ExpiresAt = s.now().Add(store.SignInLife).UnixMilli()
	must(s.t, s.store.CreatePlayer(s.t.Context(), store.Player{Name: name, NameKey: strings.ToLower(name)}, store.SignIn{Rotation: store.Rotation{From: v.TokenHash, To: v.TokenHash, ExpiresAt: v.ExpiresAt}}))
	return s.browser().withToken(v.Token)
}

func (p *page) replayID() string { return strings.TrimPrefix(p.attr("#review", "href"), "/games/") }

func TestLeaderboardOrder(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		s.browser().get("/leaderboard/easy").is(200).says("main", "Play the first game")
		ada, bob := s.extra("Ada"), s.extra("Bob")
		ada.win(9500).says("#standing", "Personal best! Rank 1.")
		bob.win(9500).says("#standing", "Personal best! Rank 2.")
		s.extra("Cy").win(9499).says("#standing", "Rank 1.")
		s.extra("Dee").sync(upload("easy", "13u"+perfect, 2000)).says("#standing", "Rank 4.")
		s.guest().win(2000)
		ada.win(9500).says("#standing", "Your best is still 9,991, at rank 2.")
		ada.win(30_000).says("#standing", "Your best is still 9,991, at rank 2.")
		board := bob.get("/play/easy").follow("header a[href^='/leaderboard']").says("#own-rank", "3").says("tr[aria-current]", "Bob")
		equal(t, "board", board.rows(), []string{"1 Cy 9,991", "2 Ada 9,991", "3 Bob 9,991", "4 Dee 9,988"})
		board.says("tbody tr:last-child", "16 moves, par 15").says("tbody tr:last-child", "4 Mar 2026").follow("tbody tr:last-child a").says("h1", "Dee")

		bob.win(8999).says("#standing", "Personal best! Rank 1.")
		equal(t, "board", bob.get("/leaderboard/easy").rows(), []string{"1 Bob 9,992", "2 Cy 9,991", "3 Ada 9,991", "4 Dee 9,988"})
		equal(t, "another level", bob.get("/leaderboard/hard").rows(), nil)
	})
}

func TestTheWeekGoesByWhenAWinArrives(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada, bob := s.extra("Ada"), s.extra("Bob")
		week := func() []string { return ada.get("/leaderboard/easy?period=week").rows() }
		ada.win(5000)
		s.wait(time.Date(2026, time.March, 9, 0, 0, 0, 0, time.UTC).Sub(s.now()) - time.Millisecond)
		equal(t, "on Sunday night", week(), []string{"1 Ada 9,995"})
		s.wait(time.Millisecond)
		equal(t, "on Monday", week(), nil)
		bob.sync(upload("easy", perfect, 7000).with(fields{"age": "86400000"})).acks(30)
		ada.win(9000)
		equal(t, "the new week", week(), []string{"1 Bob 9,993", "2 Ada 9,991"})
		equal(t, "all time", ada.get("/leaderboard/easy").rows(), []string{"1 Ada 9,995", "2 Bob 9,993"})
	})
}

func TestRacingWinsCountOnceEach(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.extra("Ada")
		browsers := []*browser{b, s.twin().browser().withToken(b.token())}
		for round := range 5 {
			best := int64(50-10*round) * 1000
			wins := []fields{upload("easy", perfect, best), upload("easy", perfect, best+1000)}
			together(8, func(i int) { browsers[i%2].sync(wins[i/2%2]).acks(30) })
			for _, period := range []string{"all", "week"} {
				board := b.get("/leaderboard/easy?period="+period).says("main", "1 player.")
				equal(t, period, board.rows(), []string{fmt.Sprintf("1 Ada 9,%d", 1000-best/1000)})
			}
		}
		equal(t, "games", s.count("games"), 10)
	})
}

func TestLeaderboardPages(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		var want []string
		var players []*browser
		for i := range 55 { // in tied tens, so that pages end inside a tie
			players = append(players, s.extra(fmt.Sprint("p", i)))
			players[i].win(int64(5+i/10) * 1000)
			want = append(want, fmt.Sprintf("%d p%d 9,%d", i+1, i, 995-i/10))
		}
		first := s.browser().get("/leaderboard/easy?period=week").says("main", "55 players")
		second := first.follow("[rel=next]").says("caption", "this week")
		last := second.follow("[rel=next]")
		equal(t, "forwards", slices.Concat(first.rows(), second.rows(), last.rows()), want)
		equal(t, "links past the ends", first.Find("[rel=prev]").Length()+last.Find("[rel=next]").Length(), 0)
		back := last.follow("[rel=prev]")
		equal(t, "backwards", slices.Concat(back.follow("[rel=prev]").rows(), back.rows()), want[:50])

		farDown := players[53].get("/leaderboard/easy").says("#own-rank", "54")
		equal(t, "own row below", farDown.rows(), slices.Concat(want[:25], want[53:54]))
		equal(t, "own row above", players[2].get(last.url.RequestURI()).rows(), slices.Concat(want[2:3], want[50:]))
		equal(t, "past the end", s.browser().get("/leaderboard/easy?after=7fffffffffffffff.0.0").rows(), want[:25])
		s.browser().get("/leaderboard/easy?after=2").refuses(400, "first page")
		s.browser().get("/leaderboard/easy?period=year").refuses(400, "week or all")
	})
}

func TestRemovedScoresStayRemoved(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b, cheat := s.player("Eve"), upload("easy", perfect, 2000)
		s.extra("Ada").win(5000)
		b.win(9000)
		id := b.sync(cheat).replayID()
		b.win(2000)
		_, err := s.Accounts.RemoveScore(t.Context(), id)
		must(t, err)

		b.sync(cheat).says("#standing", "it was removed")
		b.win(2000).says("#standing", "it was removed")
		guest := s.guest()
		_, err = s.Accounts.RemoveScore(t.Context(), guest.win(2000).replayID())
		equal(t, "a guest's game is refused", problem.Is(err, problem.Invalid), true)
		guest.fill("/signin", fields{"name": "Eve", "password": password, "adopt": "1"}).is(200)
		for _, period := range []string{"all", "week"} {
			equal(t, period, b.get("/leaderboard/easy?period="+period).rows(), []string{"1 Ada 9,995", "2 Eve 9,991"})
		}
		b.win(3000).says("#standing", "Personal best! Rank 1.")
	})
}

func TestBanAndUnban(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		code := b.signUp("Eve")
		review := b.win(2000).attr("#review", "href")
		s.extra("Ada").win(5000)
		must(t, s.Accounts.Ban(t.Context(), "EVE"))
		equal(t, "board", b.get("/leaderboard/easy").says("#who", "Sign in").rows(), []string{"1 Ada 9,995"})
		b.get(review).is(404)
		b.signIn("Eve", password).refuses(403, "banned")
		b.fill("/recover", fields{"name": "Eve", "code": code, "password": password}).refuses(403, "banned")
		b.fill("/signup", fields{"name": "Eve", "password": password}).refuses(400, "taken")

		s.unban("Eve")
		equal(t, "board", b.get("/leaderboard/easy?period=week").rows(), []string{"1 Eve 9,998", "2 Ada 9,995"})
		b.get(review).is(200)
		b.signIn("Eve", password).is(200)
	})
}

func TestOperatorRenamesAndResets(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		oldCode := b.signUp("Rude")
		b.win(5000)
		s.extra("Ada")
		for _, names := range [][2]string{{"Rude", "ADA"}, {"Rude", " "}, {"Nobody", "Kind"}} {
			equal(t, fmt.Sprint(names, " is refused"), problem.Is(s.Accounts.Rename(t.Context(), names[0], names[1]), problem.Invalid), true)
		}
		must(t, s.Accounts.Rename(t.Context(), "rude", "kind"))
		must(t, s.Accounts.Rename(t.Context(), "kind", "Kind"))
		equal(t, "board", b.get("/leaderboard/easy").says("#who", "Kind").rows(), []string{"1 Kind 9,995"})

		newPassword, code, err := s.Accounts.ResetPassword(t.Context(), "Kind")
		must(t, err)
		equal(t, "player after a reset", b.who(), "")
		b.signIn("Kind", password).is(400)
		b.signIn("Kind", newPassword).is(200)
		b.fill("/recover", fields{"name": "Kind", "code": oldCode, "password": password}).is(400)
		b.fill("/recover", fields{"name": "Kind", "code": code, "password": password}).is(200)
	})
}

func TestAdoptedWinsRankLikeAnyOther(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		const daily = "daily/2026-03-04"
		ada, guest := s.player("Ada"), s.guest()
		ada.win(9000)
		ada.sync(upload(daily, s.solution(daily), 60_000)).is(200)
		for _, ms := range []int64{7000, 4000, 100, 6000} {
			guest.win(ms)
		}
		guest.sync(upload(daily, s.solution(daily), 20_000)).is(200)

		guest.fill("/signin", fields{"name": "Ada", "password": password, "adopt": "1"}).is(200)
		equal(t, "Easy", ada.get("/leaderboard/easy").rows(), []string{"1 Ada 9,996"})
		equal(t, "the daily", ada.get("/leaderboard/daily").rows(), []string{"1 Ada 9,940"})
		ada.get("/me").says("#history", "only a first finish counts").says("#history", "under 70 ms")
	})
}
