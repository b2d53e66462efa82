// Package account holds the use cases of players and their sessions. It knows
// nothing of HTTP.
package account

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// A Service runs the use cases. It is safe for concurrent use.
type Service struct {
	store           *store.Store
	now             func() time.Time
	sessionsPerHour int
	cost            cost          // of new hashes
	hashing         chan struct{} // a slot for each password being hashed
	jobs            singleflight.Group
}

// New returns a service that lets one address start a number of sessions an
// hour, and as many accounts.
func New(s *store.Store, now func() time.Time, sessionsPerHour int) *Service {
	return &Service{store: s, now: now, sessionsPerHour: sessionsPerHour, cost: owaspMinimum, hashing: make(chan struct{}, hashingSlots)}
}

// A Player is an account.
type Player = store.Player

// ErrNameTaken refuses a name that somebody has.
var ErrNameTaken = problem.InField("name", "name.taken")

var (
	errSignIn = problem.New(problem.SignIn, "account.signInFirst")
	// Sign-up and the leaderboards tell anyone which names exist, so sign-in may too.
	errNoPlayer = problem.InField("name", "name.unknown")
)

// Player returns the visitor's account.
func (s *Service) Player(ctx context.Context, v *Visitor) (Player, error) {
	player, err := s.store.Player(ctx, v.PlayerID)
	if errors.Is(err, store.ErrNotFound) {
		return player, errSignIn
	}
	return player, err
}

// ChangePassword sets a new password and ends the player's other sessions.
func (s *Service) ChangePassword(ctx context.Context, v *Visitor, current, next string) error {
	sent := submission{PasswordForm, []string{current, next}}
	return s.once(ctx, v, sent, func() error {
		if !v.HasAccount() {
			return errSignIn
		}
		if err := checkPassword("new_password", next); err != nil {
			return err
		}
		player, err := s.confirm(ctx, v, current)
		if err != nil {
			return err
		}
		secrets := player.Secrets
		if secrets.PasswordHash, err = s.hashPassword(ctx, next); err != nil {
			return err
		}
		return s.signIn(ctx, v, player.ID, func(r rotation) error {
			r.Receipt = s.newReceipt(r.token, sent)
			return s.store.SetPassword(ctx, player, secrets, store.SignIn{Rotation: r.Rotation, AdoptsGames: v.AdoptsGames})
		})
	})
}

// Stamp changes whenever a player's recovery code does. A form that would
// replace the code carries it, so that it works only once.
func Stamp(player Player) string { return hash("stamp " + player.RecoveryHash)[:16] }

// ReplaceRecoveryCode voids the player's code, and makes the one that [Service.RecoveryCode] returns.
func (s *Service) ReplaceRecoveryCode(ctx context.Context, v *Visitor, password, stamp string) error {
	sent := submission{newCodeForm, []string{password, stamp}}
	return s.once(ctx, v, sent, func() error {
		player, err := s.confirm(ctx, v, password)
		if err != nil {
			return err
		}
		if stamp != "" && stamp != Stamp(player) {
			return problem.New(problem.Invalid, "code.replacedMeanwhile")
		}
		receipt := s.newReceipt(v.Token, sent)
		return explainConflict(s.store.SetRecoveryCode(ctx, player, hashRecoveryCode(recoveryCode(v.Token, receipt)), receipt))
	})
}

// RecoveryCode returns the player's code if this session made it in the last
// ten minutes, and otherwise "". It takes the cookie's token to work it out.
func (s *Service) RecoveryCode(ctx context.Context, v *Visitor) (string, error) {
	if !v.HasAccount() {
		return "", nil
	}
	player, err := s.Player(ctx, v)
	if err != nil {
		return "", err
	}
	receipt, err := s.receipt(ctx, v)
	if code := recoveryCode(v.Token, &receipt); hashRecoveryCode(code) == player.RecoveryHash {
		return code, err
	}
	return "", err
}

// Delete removes the visitor's account and everything stored about it. This
// browser's guest games stay.
func (s *Service) Delete(ctx context.Context, v *Visitor, password string) error {
	sent := submission{DeleteForm, []string{password}}
	return s.once(ctx, v, sent, func() error {
		player, err := s.confirm(ctx, v, password)
		if err != nil {
			return err
		}
		if err := s.store.DeletePlayer(ctx, player.ID, s.newReceipt(v.Token, sent)); err != nil {
			return explainConflict(err)
		}
		*v = guestWith(v.Token, v.Address)
		s.start(ctx, job{"erase", player.ID, s.store.EraseSome})
		return nil
	})
}

// confirm checks the signed-in player's password before something that cannot be undone.
func (s *Service) confirm(ctx context.Context, v *Visitor, password string) (Player, error) {
	if !v.HasAccount() {
		return Player{}, errSignIn
	}
	player, err := s.Player(ctx, v)
	if err != nil {
		return player, err
	}
	return player, s.provePassword(ctx, v, player, password)
}

// PlayerNamed finds a player by any spelling of their name, even one that sign-up no longer takes.
func (s *Service) PlayerNamed(ctx context.Context, typed string) (Player, error) {
	key := nameKey(typed)
	if key != "" {
		if player, err := s.store.PlayerNamed(ctx, key); !errors.Is(err, store.ErrNotFound) {
			return player, err
		}
	}
	if _, err := parseName(typed); err != nil {
		return Player{}, err
	}
	return Player{NameKey: key}, errNoPlayer
}

func explainConflict(err error) error {
	switch {
	case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrRetired):
		return problem.New(problem.Invalid, "account.changedMeanwhile")
	case errors.Is(err, store.ErrNameTaken):
		return ErrNameTaken
	}
	return err
}
