package scenarios

import "testing"

func TestTwoInstancesTakeTurnsInOneGame(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		here := s.guest()
		there := *here
		there.site = s.twin()
		begin := func() fields {
			u := upload("easy", perfect, 9000)
			here.sync(u.part(0, 2)).acks(2)
			return u
		}

		u := begin()
		there.sync(u.part(2, 4)).acks(4)
		here.sync(u.part(4, 6)).acks(6)
		there.sync(u.part(2, 4)).acks(6) // a repeat
		there.sync(u.part(6, 7)).acks(7)

		u = begin()
		there.sync(u.part(2, 4)).acks(4)
		here.sync(u.part(2, 3).with(fields{"inputs": "2"})).acks(4)
		equal(t, "log after a rival input", s.stored(u["game"]).Log, perfect[:4])

		u = begin()
		there.sync(u.part(0, 2).with(fields{"assisted": "1"})).acks(2)
		here.sync(u.part(2, 30)).acks(30)
		equal(t, "why the win is unranked", s.stored(u["game"]).Unranked, "assisted")

		u = begin()
		s.exec(`DELETE FROM games WHERE id = $1`, u["game"])
		here.sync(u.part(2, 3)).acks(0)

		u = begin()
		s.guest().sync(u.part(2, 3)).is(403)
		equal(t, "log after a stranger's input", s.stored(u["game"]).Log, perfect[:2])
	})
}
