package play

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// A Review is a finished game to look back at. It holds neither the
// game's id nor its owner, so that showing it gives no power over either.
type Review struct {
	store.Result
	Puzzle     Puzzle
	PlayerName string // empty for a guest
	Log        string
	Times      []int64 // of each input
}

// Steps judges every move.
func (r Review) Steps() ([]game.Step, error) { return game.Review(r.Puzzle.Puzzle, r.Log) }

// A LockedError means that a replay would give away a puzzle that the visitor has yet to finish.
type LockedError struct{ Puzzle Puzzle }

func (e LockedError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the problem to show.
func (e LockedError) Unwrap() error {
	return problem.New(problem.Forbidden, "review.locked", "date", words.LongDayAndMonth(e.Puzzle.Closes))
}

// Review returns the game behind a replay link.
func (s *Service) Review(ctx context.Context, session store.Session, replayID string) (Review, error) {
	replay, err := s.replay(ctx, replayID)
	if err != nil {
		return Review{}, err
	}
	review := Review{Result: replay.Result, PlayerName: replay.PlayerName, Log: replay.Log}
	if review.Puzzle, err = s.Puzzle(ctx, replay.Puzzle); err != nil {
		return Review{}, err
	}
	if review.Puzzle.CountsFirstFinish() && !review.Puzzle.IsClosedAt(s.now()) && !owns(session, &replay.Game) {
		solved, err := s.store.SolvedInTime(ctx, session.Owner(), replay.Puzzle, replay.Puzzle)
		if err != nil {
			return Review{}, err
		}
		if !solved[replay.Puzzle] {
			return Review{}, LockedError{review.Puzzle}
		}
	}
	review.Times, err = s.store.Times(ctx, &replay.Game)
	return review, err
}

var errNoReplay = problem.New(problem.NotFound, "review.missing")

func (s *Service) replay(ctx context.Context, replayID string) (store.Replay, error) {
	if !validID(replayID) {
		return store.Replay{}, errNoReplay
	}
	replay, err := s.store.Replay(ctx, replayID)
	if errors.Is(err, store.ErrNotFound) {
		return replay, errNoReplay
	}
	return replay, err
}
