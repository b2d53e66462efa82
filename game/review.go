package game

import "slices"

// A Step is a move or an undo of a reviewed game.
type Step struct {
	Event    Event // Moved or Undone
	Input    int   // its index in the log
	Before   Position
	After    Position
	Distance int // from After to the goal

	// Cost is 0 for a move that got closer to the goal, 1 for one that got no
	// closer and 2 for one that went further. A move that was taken back costs
	// 1 instead, and an undo nothing. A won game's costs add up to moves − par.
	Cost      int
	Best      bool // the move got closer
	TakenBack bool // the move was undone later
}

// Review judges every move in a log.
func Review(puzzle Puzzle, log string) ([]Step, error) {
	solver, err := NewSolver(puzzle)
	if err != nil {
		return nil, err
	}
	g, err := Replay(puzzle, "")
	if err != nil {
		return nil, err
	}
	steps := slices.Grow([]Step(nil), len(log)*2/3) // at most, a move and its undo take three inputs
	var standing []int                              // the steps not yet undone
	before := puzzle.Start
	for i, input := range log {
		event, err := g.Apply(input)
		if err != nil {
			return nil, err
		}
		if event.Effect != Moved && event.Effect != Undone {
			continue
		}
		step := Step{Event: event, Input: i, Before: before, After: g.Position()}
		step.Distance = solver.Distance(step.After)
		if event.Effect == Moved {
			step.Cost = 1 + step.Distance - solver.Distance(before)
			step.Best = step.Cost == 0
			standing = append(standing, len(steps))
		} else {
			undone := &steps[standing[len(standing)-1]]
			undone.Cost, undone.TakenBack = 1, true
			standing = standing[:len(standing)-1]
		}
		steps = append(steps, step)
		before = step.After
	}
	return steps, nil
}
