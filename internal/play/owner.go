package play

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// The owner tags that name no player.
const (
	Guest = "guest" // a visitor who is not signed in
	Gone  = "gone"  // a player whose account is deleted
)

// OwnerTag returns the tag that a device puts on the games that a session plays.
func OwnerTag(session store.Session) string { return ownerTag(session.PlayerID) }

func ownerTag(playerID int64) string {
	if playerID == 0 {
		return Guest
	}
	return strconv.FormatInt(playerID, 10)
}

// A WrongOwnerError is a refusal that also tells a device whose game it holds.
type WrongOwnerError struct {
	Problem *problem.Error
	Owner   string // a tag
}

func (e WrongOwnerError) Error() string { return e.Problem.Error() }

func (e WrongOwnerError) Unwrap() error { return e.Problem }

var (
	errSignIn   = problem.New(problem.SignIn, "sync.signIn")
	errNotYours = problem.New(problem.NotYours, "sync.notYours")
)

// owns reports whether a session may add to a game. A guest's games go on
// uploading from their browser while a player is signed in there.
func owns(session store.Session, g *store.Game) bool {
	return g.Owner == session.Owner() || g.Owner == store.Owner{SessionID: session.ID}
}

// playerOf returns the player whose game an owner tag makes it, or 0 for a guest's.
func playerOf(session store.Session, tag string) int64 {
	if tag == Guest {
		return 0
	}
	return session.PlayerID
}

const (
	// handoverLife is how long a browser may go on uploading for a pupil who has left it.
	handoverLife = 7 * 24 * time.Hour

	// longestDelay is how much later than it was made a slow link can make an input seem.
	longestDelay = time.Minute
)

// uploader returns the session to upload a game as. A pupil may never sit at the same
// computer again, so it sends in their name what they played before they left it.
func (s *Service) uploader(ctx context.Context, session store.Session, u Upload) (store.Session, error) {
	id, _ := strconv.ParseInt(u.Owner, 10, 64) // 0 is nobody's
	if id == 0 || id == session.PlayerID {
		return session, nil
	}
	since := min(u.lastInputAge()+longestDelay.Milliseconds(), handoverLife.Milliseconds())
	left, err := s.store.WasHandedOver(ctx, session.ID, id, s.now().UnixMilli()-since)
	if left {
		session = store.Session{ID: session.ID, PlayerID: id}
	}
	return session, err
}

// checkPlayedBy refuses a game that was played by someone who is not signed in here.
func (s *Service) checkPlayedBy(ctx context.Context, session store.Session, tag string) error {
	if tag == "" || tag == Guest || tag == OwnerTag(session) {
		return nil
	}
	id, _ := strconv.ParseInt(tag, 10, 64) // 0 is nobody's
	_, err := s.store.Player(ctx, id)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return WrongOwnerError{errSignIn, Gone}
	case err != nil:
		return err
	}
	return errSignIn
}

// notYours names the player who has adopted a guest's game, so that the device
// keeps the rest of it for them and makes no copy.
func notYours(ref GameRef, stored *store.Game) error {
	if ref.Owner == Guest && stored.PlayerID != 0 {
		return WrongOwnerError{errNotYours, ownerTag(stored.PlayerID)}
	}
	return errNotYours
}

// assignOwner gives a game to whoever was playing when it began. A guest's win
// joins an account only if its player asked for all of them.
func assignOwner(session store.Session, g *store.Game, playedBy string) {
	if g.Version == 0 {
		g.Owner = session.Owner()
		if playedBy == Guest {
			g.Owner = store.Owner{SessionID: session.ID}
		}
	}
	if g.Won() && session.AdoptsGames {
		g.Owner = session.Owner()
	}
}
