package account

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/store"
)

const (
	// CookieLife is how long a browser keeps its token after its last visit.
	CookieLife = store.GuestLife

	// uploadGrace is how long a retired token may still upload its browser's guest games.
	uploadGrace = time.Minute
)

// A Visitor is the browser behind a request. A guest's session has no row, and
// so no ID, until there is a game to keep.
type Visitor struct {
	store.Session
	Token   string // the cookie's value; only its hash is stored
	Address string // the network that the request came from
	Retired bool   // the browser has, or is about to get, a later token
}

// NewVisitor returns a guest with a new token.
func NewVisitor(address string) Visitor { return guestWith(rand.Text(), address) }

func guestWith(token, address string) Visitor {
	return Visitor{Session: store.Session{TokenHash: hash(token)}, Token: token, Address: address}
}

// SiteID tells this site from another on the same host.
func (s *Service) SiteID() string { return s.store.SiteID }

// ErrBadToken means that a cookie holds something that this server never sets.
var ErrBadToken = errors.New("malformed session token")

// Resume returns the visitor who holds a token. One whose sign-in has
// lapsed comes back as that browser's guest.
func (s *Service) Resume(ctx context.Context, token, address string) (Visitor, error) {
	if len(token) < tokenLength || len(token) > 64 || strings.Trim(token, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return NewVisitor(address), ErrBadToken
	}
	v := guestWith(token, address)
	session, err := s.store.Session(ctx, v.TokenHash)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return v, nil
	case err != nil:
		return v, err
	case session.ExpiresAt <= s.now().UnixMilli():
		session = &store.Session{ID: session.ID, TokenHash: session.TokenHash, LastPlayerID: session.LastPlayerID, ExpiresAt: session.ExpiresAt}
	}
	v.Session = *session
	return v, nil
}

// Admit gives a visitor's session its row, if it has none. An upload that was
// under way during a sign-in gets the row that its token had, as a guest.
func (s *Service) Admit(ctx context.Context, v *Visitor) error {
	if v.ID != 0 {
		return nil
	}
	graceBegins := s.ago(uploadGrace)
	retired, err := s.store.RetiredToken(ctx, v.TokenHash, graceBegins)
	if errors.Is(err, store.ErrNotFound) {
		if err := s.limitAddress(ctx, v, newSessions); err != nil {
			return err
		}
		if err := allowance.Spend(ctx, allowance.SessionSize); err != nil {
			return err
		}
		v.ExpiresAt = s.expiry()
		if v.ID, err = s.store.OpenSession(ctx, v.TokenHash, graceBegins, v.ExpiresAt); !errors.Is(err, store.ErrRetired) {
			return err
		}
		retired, err = s.store.RetiredToken(ctx, v.TokenHash, graceBegins)
	}
	v.ID, v.Retired = retired.SessionID, true
	return err
}

// WasJustRetired reports whether a visitor's token is in its minute of grace, as far as the database can tell.
func (s *Service) WasJustRetired(ctx context.Context, v *Visitor) bool {
	_, err := s.store.RetiredToken(ctx, v.TokenHash, s.ago(uploadGrace))
	return err == nil
}

// IsDueRenewal reports whether a stored session was last renewed over a day ago.
// A pupil's is renewed only by [Service.NotePresence].
func (s *Service) IsDueRenewal(v *Visitor) bool {
	return v.ID != 0 && !v.Retired && v.PupilOf == 0 && s.sinceRenewal(v) >= 24*time.Hour
}

// Renew moves a session's expiry on, if that is due.
func (s *Service) Renew(ctx context.Context, v *Visitor) error {
	if !s.IsDueRenewal(v) {
		return nil
	}
	return s.renew(ctx, v)
}

func (s *Service) renew(ctx context.Context, v *Visitor) error {
	v.ExpiresAt = s.expiry()
	err := s.store.RenewSession(ctx, v.TokenHash, s.now().UnixMilli(), v.ExpiresAt)
	if v.Retired = errors.Is(err, store.ErrRetired); v.Retired {
		return nil
	}
	return err
}

func (s *Service) expiry() int64 { return s.now().Add(store.SignInLife).UnixMilli() }

func (s *Service) ago(d time.Duration) int64 { return s.now().Add(-d).UnixMilli() }

// become makes a visitor the holder of a token.
func (s *Service) become(ctx context.Context, v *Visitor, token string) error {
	holder, err := s.Resume(ctx, token, v.Address)
	if err == nil {
		*v = holder
	}
	return err
}

// latest returns a visitor as they are now, or would be if the reply that
// retired their token had reached them. The caller must have proof that it
// is the same person before it lets them act so.
func (s *Service) latest(ctx context.Context, v *Visitor) (Visitor, error) {
	retired, err := s.store.RetiredToken(ctx, v.TokenHash, s.ago(store.ReceiptLifetime))
	switch {
	case errors.Is(err, store.ErrNotFound):
		return s.Resume(ctx, v.Token, v.Address)
	case err != nil:
		return Visitor{}, err
	}
	return s.Resume(ctx, nextToken(v.Token, retired.Seed), v.Address)
}

// A rotation is a store.Rotation with the token that it leads to.
type rotation struct {
	store.Rotation
	token string
}

func (s *Service) newRotation(from Visitor) rotation {
	seed := rand.Text()
	token := nextToken(from.Token, seed)
	return rotation{store.Rotation{From: from.TokenHash, To: hash(token), Seed: seed, At: s.now().UnixMilli(), ExpiresAt: s.expiry()}, token}
}

// signIn gives a visitor a new token, once write has stored the session that
// has it. They have proved that they are the player, who is 0 if new.
func (s *Service) signIn(ctx context.Context, v *Visitor, playerID int64, write func(rotation) error) error {
	if v.ID == 0 {
		if err := allowance.Spend(ctx, allowance.SessionSize); err != nil {
			return err
		}
	}
	r := s.newRotation(*v)
	err := write(r)
	if errors.Is(err, store.ErrRetired) {
		var latest Visitor
		if latest, err = s.latest(ctx, v); err != nil {
			return err
		}
		if r = s.newRotation(NewVisitor(v.Address)); playerID != 0 && latest.PlayerID == playerID {
			// Both replies to a double click must carry the same token, since either may arrive last.
			r.From, r.To, r.token = latest.TokenHash, latest.TokenHash, latest.Token
		}
		err = write(r)
	}
	if err != nil {
		return explainConflict(err)
	}
	return s.become(ctx, v, r.token)
}

// SignOut makes the visitor a guest with a new token. Everywhere also ends the
// player's sessions in other browsers, which only a player can do.
func (s *Service) SignOut(ctx context.Context, v *Visitor, everywhere bool) error {
	sent := submission{form: signOutForm}
	if everywhere {
		sent.form = signOutEverywhereForm
	}
	err := s.once(ctx, v, sent, func() error {
		if v.PlayerID == 0 {
			return errSignIn
		}
		r := s.newRotation(*v)
		r.Receipt = s.newReceipt(r.token, sent)
		if err := s.store.SignOut(ctx, v.PlayerID, r.Rotation, everywhere); err != nil {
			return explainConflict(err)
		}
		return s.become(ctx, v, r.token)
	})
	if errors.Is(err, errSignIn) && !everywhere {
		return nil
	}
	return err
}
