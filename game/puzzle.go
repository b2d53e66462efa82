package game

import (
	"fmt"
	"math"
)

// The sizes that the rules can play. The solver's are narrower: see [SolverDisks].
const (
	MinRods  = 3
	MaxRods  = 9
	MaxDisks = 64
)

// A Puzzle is a number of rods and a start position.
type Puzzle struct {
	Rods  int
	Start Position
}

// Validate says what is wrong with the puzzle, if anything.
func (p Puzzle) Validate() error {
	if p.Rods < MinRods || p.Rods > MaxRods {
		return fmt.Errorf("a puzzle has %d to %d rods, not %d", MinRods, MaxRods, p.Rods)
	}
	if disks := p.Start.Disks(); disks < 1 || disks > MaxDisks {
		return fmt.Errorf("a puzzle has 1 to %d disks, not %d", MaxDisks, disks)
	}
	for _, rod := range p.Start {
		if rod < '1' || rod > rune(digit(p.Rods)) {
			return fmt.Errorf("a position names rods 1 to %d, not %q", p.Rods, rod)
		}
	}
	return nil
}

// Goal returns the position that wins: a tower on the last rod.
func (p Puzzle) Goal() Position { return Tower(p.Start.Disks(), p.Rods) }

// Par returns the fewest moves that win: [TowerPar] for a tower, and the
// solver's distance for any other start.
func (p Puzzle) Par() (int, error) {
	if err := p.Validate(); err != nil {
		return 0, err
	}
	if p.Start == p.Goal() {
		return 0, nil
	}
	if p.Start.IsTower() {
		par := TowerPar(p.Start.Disks(), p.Rods)
		if !par.IsInt64() || par.Int64() > math.MaxInt {
			return 0, fmt.Errorf("par is %v, which is too large for an int", par)
		}
		return int(par.Int64()), nil
	}
	solver, err := NewSolver(p)
	if err != nil {
		return 0, err
	}
	return solver.Distance(p.Start), nil
}

// A Level is a named puzzle that has a leaderboard.
type Level struct {
	Name   string
	Puzzle Puzzle
}

// Levels returns the three levels, easiest first.
func Levels() []Level {
	return []Level{
		{"easy", Puzzle{Rods: 3, Start: Tower(4, 1)}},
		{"medium", Puzzle{Rods: 3, Start: Tower(6, 1)}},
		{"hard", Puzzle{Rods: 4, Start: Tower(8, 1)}},
	}
}
