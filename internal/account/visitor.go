package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

// SessionLifetime is how long a session lasts after its last visit.
const SessionLifetime = 90 * 24 * time.Hour

// A Visitor is the browser behind a request. A guest's session has no row, and
// so no ID, until there is a game to keep.
type Visitor struct {
	store.Session
	Token   string // the cookie's value; only its hash is stored
	Address string // the network that the request came from
}

// NewVisitor returns a guest with a new token.
func NewVisitor(address string) Visitor {
	token := rand.Text()
	return Visitor{Session: store.Session{TokenHash: hash(token)}, Token: token, Address: address}
}

// ErrBadToken means that a cookie holds something that this server never sets.
var ErrBadToken = errors.New("malformed session token")

// Resume returns the visitor who holds a token. One whose session has expired
// comes back as a new guest, with a new token.
func (s *Service) Resume(ctx context.Context, token, address string) (Visitor, error) {
	if len(token) < 26 || len(token) > 64 || strings.Trim(token, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") != "" {
		return NewVisitor(address), ErrBadToken
	}
	v := Visitor{Session: store.Session{TokenHash: hash(token)}, Token: token, Address: address}
	session, err := s.store.Session(ctx, v.TokenHash)
	switch {
	case errors.Is(err, store.ErrNotFound):
		return v, nil
	case err != nil:
		return v, err
	case session.ExpiresAt <= s.now().UnixMilli():
		return NewVisitor(address), nil
	}
	v.Session = *session
	return v, nil
}

// Admit gives a visitor's session its row, if it has none.
func (s *Service) Admit(ctx context.Context, v *Visitor) error {
	if v.ID != 0 {
		return nil
	}
	if err := s.limitAddress(ctx, v, "new sessions"); err != nil {
		return err
	}
	return s.save(ctx, v)
}

// IsDueRenewal reports whether a stored session was last renewed over a day ago.
func (s *Service) IsDueRenewal(v *Visitor) bool {
	return v.ID != 0 && s.expiry()-v.ExpiresAt >= (24*time.Hour).Milliseconds()
}

// Renew moves a session's expiry on, if that is due.
func (s *Service) Renew(ctx context.Context, v *Visitor) error {
	if !s.IsDueRenewal(v) {
		return nil
	}
	return s.save(ctx, v)
}

func (s *Service) save(ctx context.Context, v *Visitor) (err error) {
	v.ExpiresAt = s.expiry()
	v.ID, err = s.store.SaveSession(ctx, v.TokenHash, v.ExpiresAt)
	return err
}

func (s *Service) expiry() int64 { return s.now().Add(SessionLifetime).UnixMilli() }

// rotate gives the visitor a new token, once signIn has stored the session that has it.
func (s *Service) rotate(ctx context.Context, v *Visitor, adoptGames bool, signIn func(store.Session) error) error {
	next := NewVisitor(v.Address)
	next.ID, next.AdoptsGames, next.ExpiresAt = v.ID, adoptGames, s.expiry()
	if err := signIn(next.Session); err != nil {
		return explainConflict(err)
	}
	next, err := s.Resume(ctx, next.Token, v.Address)
	if err == nil {
		*v = next
	}
	return err
}

// SignOut makes the visitor a guest with a new token. Everywhere also ends the
// player's sessions in other browsers.
func (s *Service) SignOut(ctx context.Context, v *Visitor, everywhere bool) error {
	if everywhere {
		if err := s.store.EndSessions(ctx, v.PlayerID); err != nil {
			return err
		}
	}
	guest := NewVisitor(v.Address)
	if err := s.store.SignOut(ctx, v.ID, guest.TokenHash); err != nil {
		return err
	}
	*v = guest
	return nil
}

// hash is for secrets too random to guess, and for keys. Passwords get Argon2id.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}
