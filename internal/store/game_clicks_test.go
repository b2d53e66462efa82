package store_test

import (
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// Each database has its own statement, so each could lose or swap a field.
func TestAClickStoresEveryFieldThatItChanges(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s := testdb.Open(t, source)
		saved := make([]*store.Game, 2)
		var saves []func()
		for i, id := range []string{"NULL", `a "b", {c} \`} {
			g := clicked(mustBegin(t, s, id), "1")
			n := int64(10 * i)
			g.FirstLiftAt, g.StartedAt, g.PlayedAt, g.MovedAt, g.Ms, g.Assisted, g.Ended = n+1, n+2, n+3, n+4, n+5, i == 0, i == 1
			saves = append(saves, func() {
				var err error
				if saved[i], err = s.SaveGame(t.Context(), g); err != nil {
					t.Error(err)
				}
			})
		}
		s.InOneCommit(saves...)
		for _, want := range saved {
			got, err := s.Game(t.Context(), want.ID)
			mustSucceed(t, err)
			if *got != *want {
				t.Errorf("stored %+v, want %+v", got, want)
			}
		}
	})
}
