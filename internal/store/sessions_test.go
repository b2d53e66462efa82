package store_test

import (
	"crypto/rand"
	"errors"
	"sync"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

// A guest's first upload makes the session's row, and so does a sign-in. They must agree on one.
func TestAFirstUploadAndASignInShareOneSession(t *testing.T) {
	testdb.EachMigrated(t, func(t *testing.T, source string) {
		s, ctx := testdb.Open(t, source), t.Context()
		player, err := s.Player(ctx, mustAddPlayer(t, s))
		mustSucceed(t, err)
		for round := range 60 {
			before, after := rand.Text(), rand.Text()
			var opened int64
			var openErr, signInErr error
			var group sync.WaitGroup
			calls := []func(){
				func() { opened, openErr = s.OpenSession(ctx, before, 0, 2) },
				func() {
					signInErr = s.SignIn(ctx, player, store.SignIn{Rotation: store.Rotation{From: before, To: after, At: 1, ExpiresAt: 2}})
				},
			}
			group.Go(calls[round%2])
			group.Go(calls[1-round%2])
			group.Wait()
			mustSucceed(t, signInErr)
			if errors.Is(openErr, store.ErrRetired) {
				var retired store.RetiredToken
				retired, openErr = s.RetiredToken(ctx, before, 0)
				opened = retired.SessionID
			}
			mustSucceed(t, openErr)
			session, err := s.Session(ctx, after)
			if err != nil || session.ID != opened {
				t.Fatalf("the upload has session %d, and the sign-in %+v: %v", opened, session, err)
			}
		}
	})
}
