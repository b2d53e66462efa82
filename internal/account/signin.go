package account

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// Credentials are what a sign-up, sign-in or recovery form holds.
type Credentials struct {
	Name, Password string
	RecoveryCode   string
	Claim          Claim
}

func (c Credentials) signIn(r rotation) store.SignIn {
	return store.SignIn{Rotation: r.Rotation, Claim: c.Claim, AdoptsGames: c.Claim.AllWins}
}

// SignUp makes an account, signs the visitor in, and makes the code that [Service.RecoveryCode] returns.
func (s *Service) SignUp(ctx context.Context, v *Visitor, c Credentials) error {
	name, nameErr := parseName(c.Name)
	if err := errors.Join(nameErr, checkPassword("password", c.Password)); err != nil {
		return err
	}
	sent := submission{SignUpForm, []string{name.key, c.Password}}
	return s.once(ctx, v, sent, func() (err error) {
		if err := s.limitAddress(ctx, v, signUps); err != nil {
			return err
		}
		if err := allowance.Spend(ctx, allowance.PlayerSize); err != nil {
			return err
		}
		player := Player{Name: name.shown, NameKey: name.key, CreatedAt: s.now().UnixMilli()}
		if player.PasswordHash, err = s.hashPassword(ctx, c.Password); err != nil {
			return err
		}
		return s.signInAndAdopt(ctx, v, 0, c.Claim, func(r rotation) error {
			r.Receipt = s.newReceipt(r.token, sent)
			created := player
			created.RecoveryHash = hashRecoveryCode(recoveryCode(r.token, r.Receipt))
			return s.store.CreatePlayer(ctx, created, c.signIn(r))
		})
	})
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
	if err := s.remindOfName(ctx, player, c.Name); err != nil {
		return err
	}
	return s.signInAndAdopt(ctx, v, player.ID, c.Claim, func(r rotation) error { return s.store.SignIn(ctx, player, c.signIn(r)) })
}

// Recover sets a new password for whoever has the recovery code, ends the player's
// sessions, signs the visitor in, and makes the code that [Service.RecoveryCode] returns.
func (s *Service) Recover(ctx context.Context, v *Visitor, c Credentials) error {
	codeHash := hashRecoveryCode(c.RecoveryCode)
	sent := submission{recoverForm, []string{nameKey(c.Name), codeHash, c.Password}}
	return s.once(ctx, v, sent, func() error {
		player, err := s.claimant(ctx, v, c.Name)
		if err := errors.Join(err, checkPassword("password", c.Password)); err != nil {
			return err
		}
		err = s.prove(ctx, v, player, secret{"code", player.RecoveryHash}, func() error {
			if !sameHash(codeHash, player.RecoveryHash) {
				return problem.InField("code", "code.wrong")
			}
			return nil
		})
		if err != nil {
			return err
		}
		passwordHash, err := s.hashPassword(ctx, c.Password)
		if err = errors.Join(err, s.remindOfName(ctx, player, c.Name)); err != nil {
			return err
		}
		return s.signInAndAdopt(ctx, v, player.ID, c.Claim, func(r rotation) error {
			r.Receipt = s.newReceipt(r.token, sent)
			secrets := store.Secrets{PasswordHash: passwordHash, RecoveryHash: hashRecoveryCode(recoveryCode(r.token, r.Receipt))}
			return s.store.SetPassword(ctx, player, secrets, c.signIn(r))
		})
	})
}

func (s *Service) signInAndAdopt(ctx context.Context, v *Visitor, playerID int64, claim Claim, write func(rotation) error) error {
	err := s.signIn(ctx, v, playerID, write)
	if err == nil && claim.AllWins {
		s.start(ctx, s.adoption(v))
	}
	return err
}
