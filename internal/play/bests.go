package play

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/store"
)

// Stars returns the most stars that a session's owner has on each level and tower, by name.
func (s *Service) Stars(ctx context.Context, session store.Session) (map[string]int, error) {
	stars := map[string]int{}
	for _, tower := range puzzle.LevelsAndTowers() {
		moves, err := s.fewestMoves(ctx, session, tower)
		if err != nil {
			return nil, err
		}
		if moves > 0 {
			stars[tower.Name] = game.Stars(moves, tower.Par)
		}
	}
	return stars, nil
}

func (s *Service) fewestMoves(ctx context.Context, session store.Session, puzzle Puzzle) (int, error) {
	if session.PupilOf != 0 {
		return s.store.PupilsFewestMoves(ctx, session.PlayerID, puzzle.Name)
	}
	return s.store.FewestMoves(ctx, session.Owner(), puzzle.Name)
}

// PersonalBest returns the best game of a session's owner, with its times, if they have one that could rank.
func (s *Service) PersonalBest(ctx context.Context, session store.Session, puzzle Puzzle) (best *LiveGame, found bool, err error) {
	stored, err := s.store.BestWin(ctx, session.Owner(), puzzle.Name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	}
	if err == nil {
		best, err = s.replayStored(puzzle, &stored)
	}
	if err == nil {
		err = s.addTimes(ctx, best)
	}
	return best, err == nil, err
}

// LessonsDone returns the names of the lessons that a session's owner has won.
func (s *Service) LessonsDone(ctx context.Context, session store.Session) ([]string, error) {
	return s.store.WonAmong(ctx, session.Owner(), puzzle.LessonNames())
}
