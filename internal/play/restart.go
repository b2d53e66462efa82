package play

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/internal/store"
)

const longGame = 10 // moves

// AsksBeforeRestart reports whether a stray Restart would cost too much.
func (l *LiveGame) AsksBeforeRestart() bool {
	return !l.Game.Won() && !l.Stored.Ended && l.Game.Moves() >= longGame
}

// Restart ends a game as far as a plain form showed it, and begins one under the next id. A daily's one attempt has
// its moves taken back instead. It returns the id of the game to show, or "" if it left a long game alone for want of a confirmation.
func (s *Service) Restart(ctx context.Context, session store.Session, ref GameRef, nextID string, confirmed bool) (string, error) {
	next := Upload{GameRef: GameRef{ID: nextID, Puzzle: ref.Puzzle}, Replaces: ref.ID, RestartAge: new(int64(0))}
	if err := errors.Join(ref.validate(), next.validate()); err != nil {
		return "", err
	}
	live, err := s.load(ctx, session, ref)
	if err == nil {
		err = s.addAttempt(ctx, live)
	}
	switch {
	case err != nil:
		return "", err
	case isGuestsOnly(session, live.Stored):
	case !confirmed && live.AsksBeforeRestart():
		return "", nil
	case live.IsOneAttempt && !live.isFull():
		_, err = s.Press(ctx, session, Press{GameRef: ref, rewinds: true})
		return ref.ID, err
	default:
		if err := s.Discard(ctx, session, ref); err != nil {
			return "", err
		}
	}
	_, err = s.Sync(ctx, session, next)
	return nextID, err
}

// Discard ends a game, unless it has moves beyond the offset that the page showed.
func (s *Service) Discard(ctx context.Context, session store.Session, ref GameRef) error {
	_, err := s.Sync(ctx, session, Upload{GameRef: ref, Ended: true})
	return err
}

// IsEnded reports whether one of the visitor's own games has been ended.
func (s *Service) IsEnded(ctx context.Context, session store.Session, id string) (ended, found bool, err error) {
	stored, err := s.ownGame(ctx, session, id)
	if errors.Is(err, store.ErrNotFound) {
		return false, false, nil
	}
	return err == nil && stored.Ended, err == nil, err
}

// begin ties a new game to the one that it copies or replaces.
func (s *Service) begin(ctx context.Context, session store.Session, g *store.Game, u Upload) error {
	g.PlayedAt = s.now().UnixMilli() - u.Age
	original, err := s.related(ctx, session, u.CopyOf, g.Puzzle)
	if err != nil {
		return err
	}
	if original.Version != 0 {
		g.Origin, g.Assisted, g.HintedAt = original.Family(), original.Assisted, original.HintedAt
	}
	if u.Replaces == "" {
		return nil
	}
	g.MovedAt = s.restartedAt(u)
	replaced, err := s.related(ctx, session, u.Replaces, g.Puzzle)
	// The link's delay must not put a Restart before the moves that it ended.
	if replaced.Ended || replaced.Won() || u.RestartAge == nil {
		g.MovedAt = max(g.MovedAt, replaced.MovedAt+1)
	}
	g.PlayedAt = max(g.PlayedAt, g.MovedAt)
	return err
}

func (s *Service) restartedAt(u Upload) int64 {
	if u.RestartAge == nil {
		return s.now().UnixMilli() - u.Age
	}
	return s.now().UnixMilli() - *u.RestartAge
}

// related returns one of the sender's games of a puzzle, or else the zero game.
func (s *Service) related(ctx context.Context, session store.Session, id, puzzle string) (store.Game, error) {
	if id == "" {
		return store.Game{}, nil
	}
	g, err := s.store.Game(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (!owns(session, g) || g.Puzzle != puzzle) {
		return store.Game{}, nil
	}
	if err != nil {
		return store.Game{}, err
	}
	return *g, nil
}
