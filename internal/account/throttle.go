package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// Failed attempts allowed in one window. No count is by name alone, since a
// stranger could then lock its player out.
const (
	failureWindow      = 15 * time.Minute
	failuresPerBrowser = 10  // at one name
	failuresPerName    = 50  // from one address
	failuresPerAddress = 500 // at all names
)

// A secret is what an attempt is at. Each has its own counts, so wrong
// passwords never lock out the recovery code, and a reset starts them afresh.
type secret struct{ kind, hash string }

func failureThrottles(v *Visitor, player Player, at secret) []store.Throttle {
	throttle := func(limit int, key ...string) store.Throttle {
		return store.Throttle{KeyHash: hash(fmt.Sprintf("%q %q", at.kind, key)), Limit: limit, Window: failureWindow}
	}
	browser := throttle(failuresPerBrowser, "browser", player.NameKey, at.hash, v.Address, v.TokenHash)
	if player.ID != 0 && v.LastPlayerID == player.ID {
		// A browser that has signed in before answers for itself alone, even on a stranger's network.
		return []store.Throttle{browser}
	}
	return []store.Throttle{
		browser,
		throttle(failuresPerName, "name", player.NameKey, at.hash, v.Address),
		throttle(failuresPerAddress, "address", v.Address),
	}
}

var errBanned = &problem.Error{Kind: problem.Forbidden, Field: "name", Message: words.Of("account.banned")}

// prove runs a check of a secret under the throttles. The attempt is counted
// first, so that guesses sent together cannot slip past the limit.
func (s *Service) prove(ctx context.Context, v *Visitor, player Player, at secret, check func() error) error {
	throttles := failureThrottles(v, player, at)
	if err := s.attempt(ctx, "wait.failures", throttles...); err != nil {
		return err
	}
	err := check()
	switch {
	case problem.Is(err, problem.Invalid):
		return err
	case err == nil && player.Banned:
		return errBanned
	}
	// A check that never ran, as when a double click drops its first request, is no failure.
	return errors.Join(err, s.store.Refund(context.WithoutCancel(ctx), throttles))
}

func (s *Service) provePassword(ctx context.Context, v *Visitor, player Player, password string) error {
	return s.prove(ctx, v, player, secret{"password", player.PasswordHash}, func() error {
		matches, err := s.passwordMatches(ctx, password, player.PasswordHash)
		if err == nil && !matches {
			return problem.InField("password", "password.wrong")
		}
		return err
	})
}

// claimant returns the player whom a visitor claims to be, by their name or one that
// they had before a rename. A name that nobody has counts as a failed attempt.
func (s *Service) claimant(ctx context.Context, v *Visitor, typed string) (Player, error) {
	player, err := s.PlayerNamed(ctx, typed)
	if err == nil {
		return player, nil
	}
	if renamed, err := s.store.PlayerOnceNamed(ctx, nameKey(typed)); !errors.Is(err, store.ErrNotFound) {
		return renamed, err
	}
	if errors.Is(err, errNoPlayer) {
		err = s.prove(ctx, v, player, secret{kind: "password"}, func() error { return errNoPlayer })
	}
	return player, err
}

// An hourlyLimit is something that one address may start only so often.
type hourlyLimit struct{ name, refusal string }

var (
	newSessions = hourlyLimit{"new sessions", "wait.sessions"}
	signUps     = hourlyLimit{"sign-ups", "wait.signUps"}
)

func (s *Service) limitAddress(ctx context.Context, v *Visitor, limit hourlyLimit) error {
	return s.attempt(ctx, limit.refusal, store.Throttle{KeyHash: hash(limit.name + " " + v.Address), Limit: s.sessionsPerHour, Window: time.Hour})
}

func (s *Service) attempt(ctx context.Context, refusalKey string, throttles ...store.Throttle) error {
	wait, err := s.store.Attempt(ctx, s.now().UnixMilli(), throttles)
	if err != nil || wait == 0 {
		return err
	}
	refusal := problem.New(problem.Throttled, refusalKey, "count", int((wait+time.Minute-1)/time.Minute))
	refusal.RetryAfter = wait
	return refusal
}
