package play

import (
	"context"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/store"
)

// Puzzle looks any puzzle up by name.
func (s *Service) Puzzle(ctx context.Context, name string) (Puzzle, error) {
	switch family, rest := puzzle.Split(name); family {
	case puzzle.DailyFamily:
		return s.Daily(ctx, rest)
	case puzzle.TaskFamily:
		return s.Task(ctx, rest)
	default:
		return puzzle.Named(name)
	}
}

func (s *Service) viewer(session store.Session) puzzle.Viewer {
	return puzzle.Viewer{PlayerID: session.PlayerID, Now: s.now()}
}

// Policy returns what a session's owner gets on a game's board.
func (s *Service) Policy(session store.Session, live *LiveGame) puzzle.Policy {
	viewer := s.viewer(session)
	viewer.HasAttempt = live.IsOneAttempt
	return live.Puzzle.Policy(viewer)
}

// ReviewPolicy returns what a session's owner gets to see of a puzzle's past games.
func (s *Service) ReviewPolicy(session store.Session, p Puzzle) puzzle.Policy {
	viewer := s.viewer(session)
	viewer.LooksBack = true
	return p.Policy(viewer)
}

// Solve returns a perfect game of a puzzle, with its recursion.
func (s *Service) Solve(p Puzzle) (game.Solution, error) { return p.Solution() }
