package play

import (
	"context"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// maxGhostTimes keeps the longest game's ghost small, and every move of a perfect one.
const maxGhostTimes = 1024

// A Ghost is the pace of a finished game. It holds none of its moves, so it
// is no help, and may be raced on a daily whose replay is still locked.
type Ghost struct {
	ID         string // its replay's
	PlayerName string // empty for a guest
	Own        bool
	Moves      int
	Stride     int     // how many moves each time stands for
	Times      []int64 // of every Stride-th move, and of the last
}

// Ghost returns a finished game of a puzzle to race against. Its id may come as a review's whole address.
func (s *Service) Ghost(ctx context.Context, session store.Session, puzzle Puzzle, id string) (Ghost, error) {
	id = strings.ToLower(strings.TrimSpace(id[strings.LastIndex(id, "/")+1:]))
	replay, err := s.replay(ctx, session, id)
	switch {
	case problem.Is(err, problem.NotFound):
		return Ghost{}, problem.New(problem.NotFound, "ghost.gone")
	case err != nil:
		return Ghost{}, err
	case replay.Puzzle != puzzle.Name:
		return Ghost{}, problem.New(problem.NotFound, "ghost.otherPuzzle")
	}
	times, err := s.store.Times(ctx, &replay.Game)
	if err != nil {
		return Ghost{}, err
	}
	g, err := game.Replay(puzzle.Puzzle, "")
	if err != nil {
		return Ghost{}, err
	}
	ghost := Ghost{
		ID: id, PlayerName: replay.PlayerName, Own: owns(session, &replay.Game),
		Moves: replay.Moves, Stride: (replay.Moves-1)/maxGhostTimes + 1,
	}
	headStart := replay.Ms - times[len(times)-1] // a daily's clock may have begun on another board
	for i, input := range replay.Log {
		event, err := g.Apply(input)
		if err != nil {
			return Ghost{}, err
		}
		if event.Effect == game.Moved && (g.Moves()%ghost.Stride == 0 || g.Won()) {
			ghost.Times = append(ghost.Times, times[i]+headStart)
		}
	}
	return ghost, nil
}
