package game

import "fmt"

// SolverDisks returns the most disks that the solver takes on a number of
// rods, or 0 if it does not take that many rods.
func SolverDisks(rods int) int {
	switch rods {
	case 3, 4:
		return 10
	case 5:
		return 9
	default:
		return 0
	}
}

// A Solver knows the exact distance to the goal from every position with one
// puzzle's rods and disks. It is safe for concurrent use.
type Solver struct {
	rods  int
	table []uint8 // nil on three rods, which have a closed form
}

// NewSolver returns the solver for a puzzle's size. On four and five rods the
// first call for a size builds a table, which later calls share.
func NewSolver(p Puzzle) (Solver, error) {
	if err := p.Validate(); err != nil {
		return Solver{}, err
	}
	if p.Start.Disks() > SolverDisks(p.Rods) {
		return Solver{}, fmt.Errorf("the solver does not take %d disks on %d rods", p.Start.Disks(), p.Rods)
	}
	if p.Rods == 3 {
		return Solver{rods: 3}, nil
	}
	return Solver{rods: p.Rods, table: distanceTable(p.Rods, p.Start.Disks())}, nil
}

// Distance returns the fewest moves from a position to the goal.
func (s Solver) Distance(p Position) int {
	if s.table != nil {
		return int(s.table[tableIndex(p, s.rods)])
	}
	// A disk off its target costs 2^(disk−1) and sends the smaller ones to the third rod.
	distance, target := 0, 3
	for disk := p.Disks(); disk >= 1; disk-- {
		if rod := p.Rod(disk); rod != target {
			distance += 1 << (disk - 1)
			target = 6 - rod - target
		}
	}
	return distance
}

// BestMoves returns every move that gets closer to the goal, ordered by rod.
func (s Solver) BestMoves(p Position) []Move {
	var tops [MaxRods + 1]int
	for disk := p.Disks(); disk >= 1; disk-- {
		tops[p.Rod(disk)] = disk
	}
	var best []Move
	distance, next := s.Distance(p), []byte(p)
	for from, disk := range tops {
		if disk == 0 {
			continue
		}
		for to := 1; to <= s.rods; to++ {
			next[disk-1] = digit(to)
			if (tops[to] == 0 || tops[to] > disk) && s.Distance(Position(next)) < distance {
				best = append(best, Move{from, to})
			}
		}
		next[disk-1] = digit(from)
	}
	return best
}

// Solve returns one shortest way from a position to the goal.
func (s Solver) Solve(p Position) []Move {
	moves := make([]Move, s.Distance(p))
	for i := range moves {
		moves[i] = s.BestMoves(p)[0]
		p = p.After(moves[i])
	}
	return moves
}
