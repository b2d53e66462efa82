package play

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

const (
	timingTolerance = 2000 // ms between the server's span and the device's
	saveAttempts    = 8
)

// Sync appends what is new in an upload, and returns once that is committed.
// The live has Times if the server is ahead of the sender or disagrees with it.
func (s *Service) Sync(ctx context.Context, session store.Session, u Upload) (*LiveGame, error) {
	if err := u.validate(); err != nil {
		return nil, err
	}
	live, err := s.update(ctx, session, u.GameRef, func(*LiveGame) (Upload, error) { return u, nil })
	if err != nil {
		return nil, err
	}
	if u.Hint {
		if err := live.Advise(); err != nil {
			return nil, err
		}
	}
	return live, s.addStanding(ctx, live)
}

// update applies the upload that decide makes of the stored game, and starts
// over if another request changes that game first.
func (s *Service) update(ctx context.Context, session store.Session, ref GameRef, decide func(*LiveGame) (Upload, error)) (*LiveGame, error) {
	for range saveAttempts {
		live, err := s.open(ctx, session, ref)
		if err != nil {
			return nil, err
		}
		u, err := decide(live)
		if err != nil {
			return nil, err
		}
		if err := s.apply(ctx, session, live, u); !errors.Is(err, store.ErrConflict) {
			return live, err
		}
	}
	return nil, &problem.Error{Kind: problem.Throttled, Message: words.Of("This game is being changed from several places at once. Try again."), RetryAfter: time.Second}
}

// open returns the game that a request names, if it is the sender's or new.
func (s *Service) open(ctx context.Context, session store.Session, ref GameRef) (*LiveGame, error) {
	if ref.Owner != "" && ref.Owner != Guest && ref.Owner != OwnerTag(session) {
		return nil, problem.Unkeyed(problem.SignIn, "This game belongs to a player who is not signed in here. Sign in as that player to go on.")
	}
	puzzle, err := s.Puzzle(ctx, ref.Puzzle)
	if err != nil {
		return nil, err
	}
	stored, err := s.store.Game(ctx, ref.ID)
	switch {
	case errors.Is(err, store.ErrNotFound):
		stored = s.unstored(ref.ID, puzzle)
	case err != nil:
		return nil, err
	case !owns(session, stored):
		return nil, problem.Unkeyed(problem.NotYours, "That game belongs to someone else, so it was left as it is.")
	case stored.Puzzle != puzzle.Name:
		return nil, problem.Unkeyed(problem.Invalid, "That game is of another puzzle.")
	}
	return s.replayStored(puzzle, stored)
}

func owns(session store.Session, g *store.Game) bool {
	return g.Owner == session.Owner() || g.Owner == store.Owner{SessionID: session.ID}
}

func (s *Service) apply(ctx context.Context, session store.Session, t *LiveGame, u Upload) (err error) {
	known := len(t.Stored.Log) - u.Offset
	if known < 0 {
		return nil // the acknowledgement makes the sender start again from 0
	}
	if !agrees(t.Stored, u, known) {
		t.Times, err = s.store.Times(ctx, t.Stored)
		return err
	}
	before, wasWon := *t.Stored, t.Stored.Won()
	if err := s.extend(t, u.Inputs[known:], u.Times[known:], u.Age); err != nil {
		return err
	}
	t.Stored.Assisted = t.Stored.Assisted || !wasWon && (u.Assisted || u.Hint && !t.Game.Won())
	begins := before.Version == 0 && u.Replaces != ""
	if t.Stored.Log != before.Log || t.Stored.Assisted != before.Assisted || begins {
		if err := s.save(ctx, session, t, u); err != nil {
			return err
		}
	}
	if len(t.Stored.Log) != u.Offset+len(u.Inputs) { // inputs after the win were dropped
		t.Times, err = s.store.Times(ctx, t.Stored)
	}
	return err
}

// agrees reports whether an upload begins with the inputs that the server
// already has from its offset on.
func agrees(stored *store.Game, u Upload, known int) bool {
	return strings.HasPrefix(u.Inputs, stored.Log[u.Offset:]) && (known == 0 || u.Times[known-1] == stored.Ms)
}

// extend plays new inputs, up to a win, and dates the game by the server's clock.
func (s *Service) extend(t *LiveGame, inputs string, times []int64, age int64) error {
	g, now := t.Stored, s.now().UnixMilli()
	if len(times) > 0 && times[0] < g.Ms {
		return errBackwards
	}
	wasStarted := t.Game.Started()
	played := 0
	for ; played < len(inputs) && !t.Game.Won(); played++ {
		if !t.Game.Started() && times[played] != 0 {
			return problem.Unkeyed(problem.Invalid, "The clock starts at the first lift, so times up to it must be 0.")
		}
		if _, err := t.Game.Apply(rune(inputs[played])); err != nil {
			return problem.Unkeyed(problem.Invalid, "There is no rod %c. This puzzle has rods 1 to %d.", inputs[played], t.Puzzle.Rods)
		}
	}
	g.AddInputs(inputs[:played], times[:played])
	if !wasStarted {
		g.StartedAt = now - max(age, g.Ms)
		if t.Game.Started() {
			g.FirstLiftAt = now
		}
	}
	g.PlayedAt = max(g.PlayedAt, now-max(age-g.Ms, 0))
	if t.Game.Won() && !g.Won() {
		span := now - g.FirstLiftAt
		t.finish(now, wasStarted && max(span-g.Ms, g.Ms-span) <= timingTolerance)
	}
	return nil
}

// finish works out a win's result from the replayed game alone.
func (t *LiveGame) finish(now int64, serverTimed bool) {
	g := t.Stored
	g.WinReceivedAt, g.ServerTimed = now, serverTimed
	g.ReplayID = strings.ToLower(rand.Text())
	g.Moves, g.Par = t.Game.Moves(), t.Puzzle.Par
	g.Score = game.Score(g.Moves, g.Par, g.Ms)
}

func (s *Service) save(ctx context.Context, session store.Session, t *LiveGame, u Upload) error {
	g := t.Stored
	if g.Version == 0 {
		g.Owner = session.Owner()
		if err := s.dateAfter(ctx, session, g, u.Replaces); err != nil {
			return err
		}
	}
	if g.Won() {
		g.WinMadeAt, g.Unranked = g.PlayedAt, t.Puzzle.whyUnranked(g)
		if u.Owner == Guest && !session.AdoptsGames {
			g.Owner = store.Owner{SessionID: session.ID}
		}
	}
	saved, err := s.store.SaveGame(ctx, *g)
	if errors.Is(err, store.ErrTooManyOpen) {
		return problem.Unkeyed(problem.Full, "You have %d unfinished games, which is the limit. Finish one to make room.", store.MaxOpenGames)
	}
	if err == nil {
		t.Stored = saved
	}
	return err
}

// dateAfter makes a new game more recent than the one that it replaces, which
// the link's delay could otherwise hide.
func (s *Service) dateAfter(ctx context.Context, session store.Session, g *store.Game, replacedID string) error {
	if replacedID == "" {
		return nil
	}
	replaced, err := s.store.Game(ctx, replacedID)
	if errors.Is(err, store.ErrNotFound) {
		return nil
	}
	if err == nil && owns(session, replaced) {
		g.PlayedAt = max(g.PlayedAt, replaced.PlayedAt+1)
	}
	return err
}
