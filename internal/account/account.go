// Package account holds the use cases of players and their sessions. It knows
// nothing of HTTP.
package account

import (
	"context"
	"errors"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// A Service runs the use cases. It is safe for concurrent use.
type Service struct {
	store           *store.Store
	now             func() time.Time
	sessionsPerHour int
	hashing         chan struct{} // a slot for each password being hashed
}

// New returns a service that lets one address start a number of sessions an
// hour, and as many accounts.
func New(s *store.Store, now func() time.Time, sessionsPerHour int) *Service {
	return &Service{store: s, now: now, sessionsPerHour: sessionsPerHour, hashing: make(chan struct{}, hashingSlots)}
}

// Credentials are what a sign-up, sign-in or recovery form holds.
type Credentials struct {
	Name, Password string
	RecoveryCode   string
	AdoptGames     bool // add this browser's finished guest games to the account
}

var (
	errNameTaken = problem.UnkeyedField("name", "That name is taken. Choose another, or sign in if it is yours.")
	// Sign-up and the leaderboards tell anyone which names exist, so sign-in may too.
	errNoPlayer = problem.UnkeyedField("name", "No player has that name. Check the spelling.")
	errBanned   = &problem.Error{Kind: problem.Forbidden, Field: "name", Message: words.Of("This account has been banned by the site's operator.")}
)

// SignUp makes an account, signs the visitor in and returns their recovery code.
func (s *Service) SignUp(ctx context.Context, v *Visitor, c Credentials) (recoveryCode string, err error) {
	name, nameErr := parseName(c.Name)
	if err := errors.Join(nameErr, checkPassword("password", c.Password)); err != nil {
		return "", err
	}
	if err := s.limitAddress(ctx, v, "sign-ups"); err != nil {
		return "", err
	}
	passwordHash, err := s.hashPassword(ctx, c.Password)
	if err != nil {
		return "", err
	}
	recoveryCode = newRecoveryCode()
	player := store.Player{
		Name: name.shown, NameKey: name.key, PasswordHash: passwordHash,
		RecoveryHash: hashRecoveryCode(recoveryCode), CreatedAt: s.now().UnixMilli(),
	}
	err = s.rotate(ctx, v, c.AdoptGames, func(session store.Session) error { return s.store.CreatePlayer(ctx, player, session) })
	if errors.Is(err, store.ErrNameTaken) {
		err = errNameTaken
	}
	return recoveryCode, err
}

// SignIn signs the visitor in.
func (s *Service) SignIn(ctx context.Context, v *Visitor, c Credentials) error {
	player, err := s.claimant(ctx, v, c.Name)
	if err != nil {
		return err
	}
	if err := s.provePassword(ctx, v, player, c.Password); err != nil {
		return err
	}
	return s.rotate(ctx, v, c.AdoptGames, func(session store.Session) error { return s.store.SignIn(ctx, player, session) })
}

// Recover sets a new password for whoever has the recovery code, ends the
// player's sessions, signs the visitor in and returns the next code.
func (s *Service) Recover(ctx context.Context, v *Visitor, c Credentials) (recoveryCode string, err error) {
	player, err := s.claimant(ctx, v, c.Name)
	if err := errors.Join(err, checkPassword("password", c.Password)); err != nil {
		return "", err
	}
	err = s.prove(ctx, v, player, func() error {
		if !sameHash(hashRecoveryCode(c.RecoveryCode), player.RecoveryHash) {
			return problem.UnkeyedField("code", "That is not this account's recovery code. A code has 20 letters and digits, and works once.")
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	recoveryCode = newRecoveryCode()
	return recoveryCode, s.setPassword(ctx, v, player, c, hashRecoveryCode(recoveryCode))
}

// ChangePassword sets a new password and ends the player's other sessions.
func (s *Service) ChangePassword(ctx context.Context, v *Visitor, current, next string) error {
	if err := checkPassword("new_password", next); err != nil {
		return err
	}
	player, err := s.confirm(ctx, v, current)
	if err != nil {
		return err
	}
	return s.setPassword(ctx, v, player, Credentials{Password: next, AdoptGames: v.AdoptsGames}, player.RecoveryHash)
}

func (s *Service) setPassword(ctx context.Context, v *Visitor, player store.Player, c Credentials, recoveryHash string) error {
	passwordHash, err := s.hashPassword(ctx, c.Password)
	if err != nil {
		return err
	}
	return s.rotate(ctx, v, c.AdoptGames, func(session store.Session) error {
		return s.store.SetPassword(ctx, player, passwordHash, recoveryHash, &session)
	})
}

// ReplaceRecoveryCode returns a new recovery code, and voids the old one.
func (s *Service) ReplaceRecoveryCode(ctx context.Context, v *Visitor, password string) (string, error) {
	player, err := s.confirm(ctx, v, password)
	if err != nil {
		return "", err
	}
	code := newRecoveryCode()
	return code, explainConflict(s.store.SetRecoveryCode(ctx, player, hashRecoveryCode(code)))
}

// Delete removes the visitor's account and everything stored about it.
func (s *Service) Delete(ctx context.Context, v *Visitor, password string) error {
	player, err := s.confirm(ctx, v, password)
	if err != nil {
		return err
	}
	if err := s.store.DeletePlayer(ctx, player.ID); err != nil {
		return err
	}
	*v = NewVisitor(v.Address)
	return nil
}

// Player returns the visitor's account.
func (s *Service) Player(ctx context.Context, v *Visitor) (store.Player, error) {
	player, err := s.store.Player(ctx, v.PlayerID)
	if errors.Is(err, store.ErrNotFound) {
		return player, problem.Unkeyed(problem.SignIn, "Sign in first.")
	}
	return player, err
}

// confirm checks the signed-in player's password before something that cannot be undone.
func (s *Service) confirm(ctx context.Context, v *Visitor, password string) (store.Player, error) {
	player, err := s.Player(ctx, v)
	if err != nil {
		return player, err
	}
	return player, s.provePassword(ctx, v, player, password)
}

func (s *Service) playerNamed(ctx context.Context, typed string) (store.Player, error) {
	name, err := parseName(typed)
	if err != nil {
		return store.Player{}, err
	}
	player, err := s.store.PlayerNamed(ctx, name.key)
	if errors.Is(err, store.ErrNotFound) {
		return store.Player{NameKey: name.key}, errNoPlayer
	}
	return player, err
}

func explainConflict(err error) error {
	if errors.Is(err, store.ErrConflict) {
		return problem.UnkeyedField("password", "This account was changed just now. Try again.")
	}
	return err
}
