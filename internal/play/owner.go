package play

import (
	"cmp"
	"context"
	"errors"
	"strconv"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// The owner tags that name no player.
const (
	Guest   = "guest"   // a visitor who is not signed in
	Gone    = "gone"    // a player whose account is deleted
	Unknown = "unknown" // one whom this database has never had
	Pupil   = "pupil"   // one who signs in by a personal code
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
	errSignIn       = problem.New(problem.SignIn, "sync.signIn")
	errTypeCode     = problem.New(problem.SignIn, "sync.typeCode")
	errUnknownOwner = problem.New(problem.SignIn, "sync.unknownOwner")
	errNotYours     = problem.New(problem.NotYours, "sync.notYours")
)

// owns reports whether a session may add to a game. A guest's games go on
// uploading from their browser while a player is signed in there.
func owns(session store.Session, g *store.Game) bool {
	return g.Owner == session.Owner() || g.Owner == store.Owner{SessionID: session.ID}
}

// checkPlayedBy refuses a game that was played by someone who is not signed in here.
func (s *Service) checkPlayedBy(ctx context.Context, session store.Session, tag string) error {
	if tag == "" || tag == Guest || tag == OwnerTag(session) {
		return nil
	}
	id, _ := strconv.ParseInt(tag, 10, 64) // 0 is nobody's
	player, err := s.store.Player(ctx, id)
	switch {
	case err == nil && player.PupilOf != 0:
		return WrongOwnerError{errTypeCode, Pupil}
	case !errors.Is(err, store.ErrNotFound):
		return cmp.Or[error](err, errSignIn)
	}
	if deleted, err := s.store.WasDeleted(ctx, id); err != nil || deleted {
		return cmp.Or[error](err, WrongOwnerError{errSignIn, Gone})
	}
	return WrongOwnerError{errUnknownOwner, Unknown}
}

// notYours names the player who has adopted a guest's game, so that the device
// keeps the rest of it for them and makes no copy.
func notYours(ref GameRef, stored *store.Game) error {
	if ref.Owner == Guest && stored.PlayerID != 0 {
		return WrongOwnerError{errNotYours, ownerTag(stored.PlayerID)}
	}
	return errNotYours
}

// ownerOfNew gives a game to whoever was playing when it began.
func ownerOfNew(session store.Session, playedBy string) store.Owner {
	if playedBy == Guest {
		return store.Owner{SessionID: session.ID}
	}
	return session.Owner()
}
