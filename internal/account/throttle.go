package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// Failed attempts allowed in one window. No count is by name alone, since a
// stranger could then lock its player out.
const (
	failureWindow      = 15 * time.Minute
	failuresPerBrowser = 10  // at one name
	failuresPerName    = 50  // from one address
	failuresPerAddress = 500 // at all names
)

func failureThrottles(v *Visitor, player store.Player) []store.Throttle {
	throttle := func(limit int, key ...string) store.Throttle {
		return store.Throttle{KeyHash: hash(fmt.Sprintf("%q", key)), Limit: limit, Window: failureWindow}
	}
	browser := throttle(failuresPerBrowser, "browser", player.NameKey, v.Address, v.TokenHash)
	if player.ID != 0 && v.LastPlayerID == player.ID {
		// A browser that has signed in before answers for itself alone, even on a stranger's network.
		return []store.Throttle{browser}
	}
	return []store.Throttle{
		browser,
		throttle(failuresPerName, "name", player.NameKey, v.Address),
		throttle(failuresPerAddress, "address", v.Address),
	}
}

// prove runs a check of a secret under the throttles. The attempt is counted
// first, so that guesses sent together cannot slip past the limit.
func (s *Service) prove(ctx context.Context, v *Visitor, player store.Player, check func() error) error {
	throttles := failureThrottles(v, player)
	if err := s.attempt(ctx, "failed attempts", throttles...); err != nil {
		return err
	}
	if err := check(); err != nil {
		return err
	}
	if player.Banned {
		return errBanned
	}
	return s.store.Refund(ctx, throttles)
}

func (s *Service) provePassword(ctx context.Context, v *Visitor, player store.Player, password string) error {
	return s.prove(ctx, v, player, func() error {
		matches, err := s.passwordMatches(ctx, password, player.PasswordHash)
		if err == nil && !matches {
			return problem.UnkeyedField("password", "That is not this account's password.")
		}
		return err
	})
}

// claimant returns the player whom a visitor claims to be. A name that nobody
// has counts as a failed attempt.
func (s *Service) claimant(ctx context.Context, v *Visitor, typed string) (store.Player, error) {
	player, err := s.playerNamed(ctx, typed)
	if errors.Is(err, errNoPlayer) {
		err = s.prove(ctx, v, player, func() error { return errNoPlayer })
	}
	return player, err
}

func (s *Service) limitAddress(ctx context.Context, v *Visitor, what string) error {
	throttle := store.Throttle{KeyHash: hash(what + " " + v.Address), Limit: s.sessionsPerHour, Window: time.Hour}
	return s.attempt(ctx, what+" from this network", throttle)
}

func (s *Service) attempt(ctx context.Context, what string, throttles ...store.Throttle) error {
	wait, err := s.store.Attempt(ctx, s.now().UnixMilli(), throttles)
	if err != nil || wait == 0 {
		return err
	}
	when := "a minute"
	if wait > time.Minute {
		when = fmt.Sprintf("%d minutes", (wait+time.Minute-1)/time.Minute)
	}
	refusal := problem.Unkeyed(problem.Throttled, "Too many %s. Try again in %s.", what, when)
	refusal.RetryAfter = wait
	return refusal
}
