package play

import (
	"context"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/store"
)

// LongGame is the number of moves from which Restart asks first.
const LongGame = 10

// A Press is one submit of the plain form, which has no clock: an input, a
// move or a request for a hint.
type Press struct {
	GameRef
	Input string
	Move  game.Move
	Hint  bool
}

func (p Press) inputs(g *game.Game) string {
	if p.Move != (game.Move{}) {
		return g.InputsFor(p.Move)
	}
	return p.Input
}

// Press plays a press at the server's time. One sent twice applies once. One
// from a page that the game has moved on from is stale, and changes nothing.
func (s *Service) Press(ctx context.Context, session store.Session, p Press) (stale bool, err error) {
	if err := p.validate(); err != nil {
		return false, err
	}
	_, err = s.update(ctx, session, p.GameRef, func(t *LiveGame) (Upload, error) {
		log := t.Stored.Log
		u := Upload{GameRef: p.GameRef, Age: t.Age}
		if stale = false; len(log) != p.Offset {
			u.Offset, stale = len(log), !p.repeats(t)
			return u, nil
		}
		u.Inputs, u.Hint = p.inputs(t.Game), p.Hint
		u.Times = slices.Repeat([]int64{t.Age}, len(u.Inputs))
		return u, u.validate()
	})
	return stale, err
}

func (p Press) repeats(t *LiveGame) bool {
	if p.Hint || p.Offset > len(t.Stored.Log) {
		return false
	}
	then, err := game.Replay(t.Puzzle.Puzzle, t.Stored.Log[:p.Offset])
	return err == nil && strings.HasPrefix(t.Stored.Log[p.Offset:], p.inputs(then))
}

// Restart begins a game under the next id. Unless it is confirmed it leaves a
// long unfinished game alone, and returns false.
func (s *Service) Restart(ctx context.Context, session store.Session, ref GameRef, nextID string, confirmed bool) (bool, error) {
	if err := ref.validate(); err != nil {
		return false, err
	}
	live, err := s.open(ctx, session, ref)
	if err != nil {
		return false, err
	}
	if !confirmed && !live.Game.Won() && live.Game.Moves() >= LongGame {
		return false, nil
	}
	_, err = s.Sync(ctx, session, Upload{GameRef: GameRef{ID: nextID, Puzzle: ref.Puzzle, Owner: ref.Owner}, Replaces: ref.ID})
	return err == nil, err
}
