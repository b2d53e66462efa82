package account

import (
	"context"

	"github.com/hanoi/hanoi/internal/store"
)

// A Claim is the guest games that a player has asked for.
type Claim = store.Claim

// Adopt adds some of this browser's guest games to the visitor's account.
func (s *Service) Adopt(ctx context.Context, v *Visitor, claim Claim) error {
	if !v.HasAccount() {
		return errSignIn
	}
	err := s.store.Claim(ctx, v.Session, claim)
	if err == nil && claim.AllWins {
		s.start(ctx, s.adoption(v))
	}
	return explainConflict(err)
}

// AdoptAllOf adds this browser's guest games of some puzzles to the visitor's account.
func (s *Service) AdoptAllOf(ctx context.Context, v *Visitor, puzzles []string) error {
	if !v.HasAccount() {
		return errSignIn
	}
	return explainConflict(s.store.AdoptAllOf(ctx, v.Session, puzzles))
}

// WinsToAdopt returns how many guest games are still on their way into the visitor's account.
func (s *Service) WinsToAdopt(ctx context.Context, v *Visitor) (int, error) {
	wins, err := s.store.WinsToAdopt(ctx, v.PlayerID)
	if wins > 0 {
		s.carryOn(ctx, s.adoption(v)) // the instance that began may have stopped
	}
	return wins, err
}

func (s *Service) adoption(v *Visitor) job { return job{"adopt", v.PlayerID, s.store.AdoptSome} }
