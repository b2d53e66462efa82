package account

import (
	"context"
	"errors"
	"strings"

	"github.com/hanoi/hanoi/internal/store"
)

// ResetPassword gives a player a random password and a new recovery code, and
// ends their sessions.
func (s *Service) ResetPassword(ctx context.Context, typedName string) (password, recoveryCode string, err error) {
	player, err := s.playerNamed(ctx, typedName)
	if err != nil {
		return "", "", err
	}
	password, recoveryCode = strings.ToLower(newRecoveryCode()), newRecoveryCode()
	passwordHash, err := s.hashPassword(ctx, password)
	if err != nil {
		return "", "", err
	}
	return password, recoveryCode, s.store.SetPassword(ctx, player, passwordHash, hashRecoveryCode(recoveryCode), nil)
}

// Rename gives a player another name.
func (s *Service) Rename(ctx context.Context, typedName, newName string) error {
	player, err := s.playerNamed(ctx, typedName)
	if err != nil {
		return err
	}
	name, err := parseName(newName)
	if err != nil {
		return err
	}
	if err = s.store.Rename(ctx, player.ID, name.shown, name.key); errors.Is(err, store.ErrNameTaken) {
		return errNameTaken
	}
	return err
}

// SetBanned bans a player, or lets them back in.
func (s *Service) SetBanned(ctx context.Context, typedName string, banned bool) error {
	player, err := s.playerNamed(ctx, typedName)
	if err != nil {
		return err
	}
	return s.store.SetBanned(ctx, player.ID, banned)
}
