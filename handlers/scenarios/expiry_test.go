package scenarios

import (
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// passWithSweeps lets time go by on a server that keeps running.
func (s *site) passWithSweeps(d time.Duration) (total store.Swept) {
	for ; d > 0; d -= 25 * day {
		s.wait(min(d, 25*day))
		swept, err := s.store.Sweep(s.t.Context(), s.now())
		must(s.t, err)
		total.Classes, total.Sessions, total.Games = total.Classes+swept.Classes, total.Sessions+swept.Sessions, total.Games+swept.Games
	}
	return total
}

func TestAClassExpiresWholeAfterTwoYearsUnused(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room := s.classroom("T", "2")
		room.pupil("Ana").play(room.task(1), twoDisks).acks(6)
		room.set(fields{"archived": "1"}).says("#kept-until", "4 Mar 2028")
		for range 2 {
			s.passWithSweeps(700 * day)
			room.teacher.signIn("T", password).is(200)
			equal(t, "roster", room.page().cells(), []string{"Ana done:3"})
		}
		room.page().says("#kept-until", "3 Jan 2032")
		equal(t, "classes swept early", s.passWithSweeps(730*day).Classes, 0)
		equal(t, "classes swept", s.passWithSweeps(2*day).Classes, 1)
		equal(t, "what is left", []int{s.count("classes"), s.count("pupils"), s.count("games"), s.count("players")}, []int{0, 0, 0, 1})
	})
}

func TestAGuestWithAWinIsKeptFor400Days(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		winner, dabbler, ada := s.guest(), s.guest(), s.player("Ada")
		winner.playAsGuest("easy", perfect)
		dabbler.playAsGuest("easy", "13")
		ada.playAsGuest("easy", perfect)
		equal(t, "swept in 399 days", s.passWithSweeps(399*day), store.Swept{Sessions: 1, Games: 1})
		for _, b := range []*browser{winner, ada} {
			equal(t, "games, and who is signed in", []any{len(b.get("/me").texts("#history tbody tr")), b.who()}, []any{1, ""})
		}
		equal(t, "swept after their visit", s.passWithSweeps(399*day), store.Swept{})
		equal(t, "swept in the end", s.passWithSweeps(2*day), store.Swept{Sessions: 2, Games: 2})
	})
}

func TestAnOldBackupIsNotSweptAtOnce(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		room, guest := s.classroom("T", "2"), s.guest()
		room.pupil("Ana")
		guest.playAsGuest("easy", perfect)
		s.passWithSweeps(day)
		s.wait(1000 * day)
		equal(t, "swept in its first 89 days back", s.passWithSweeps(89*day), store.Swept{})
		equal(t, "the guest's games", len(guest.get("/me").texts("#history tbody tr")), 1)
		equal(t, "classes that nobody came back for", s.passWithSweeps(30*day).Classes, 1)
	})
}

func TestADeviceIsToldWhatIsDeletedAndWhatIsMerelyUnknown(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		ada := s.player("Ada")
		win := upload("easy", perfect, 9000).with(fields{"owner": ada.get("/me").attr("body", "data-owner")})
		elsewhere := newSite(t, testdb.SQLite(t)).guest()
		equal(t, "on another database", elsewhere.sync(win).is(403).header.Get("Hanoi-Owner"), "unknown")
		ada.fill("/account/delete", fields{"password": password}).is(200)
		equal(t, "after the deletion", ada.sync(win).is(403).header.Get("Hanoi-Owner"), "gone")

		room := s.classroom("T", "2")
		task, ana := room.task(1), room.pupil("Ana")
		equal(t, "a task that never was", ana.play("/tasks/1", twoDisks).is(404).header.Get("Hanoi-Puzzle"), "")
		room.teacher.post(room.address+task+"/remove", nil).is(200)
		equal(t, "a deleted task", ana.play(task, twoDisks).is(404).header.Get("Hanoi-Puzzle"), "gone")

		ada.sync(upload("daily/2026-03-04", "u", 0).with(fields{"start": "1"})).is(404) // another database's puzzle of that day
	})
}
