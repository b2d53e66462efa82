package check

import (
	"cmp"
	"math/bits"

	"github.com/hanoi/hanoi/game"
)

// A reading is one way to take a table for a game.
type reading struct {
	*table
	naming
	numbering
	given Options

	from, to, disk *column // only to is never nil
	turns          []int   // by a cell's id, where to holds directions: 1 or -1
	start          int
	headStart      int // a rod that disk 1 is taken to have moved to already, or 0

	marked  int  // how firmly words or arrows say that these are moves, from 0 to 2
	oddness int  // how much it assumes that programs seldom do
	unsure  bool // it stands only to cast doubt on a plainer reading

	outcome outcome
}

// knownDisks returns 0 if only the moves can tell.
func (r *reading) knownDisks() int { return cmp.Or(r.given.Disks, r.disks) }

func (r *reading) rods() int { return cmp.Or(r.given.Rods, len(r.names)) }

// fewestDisks returns the number of disks, as given or as the moves need.
func (r *reading) fewestDisks() int {
	disks := cmp.Or(r.knownDisks(), r.outcome.largest, 1)
	if r.knownDisks() != 0 || r.outcome.fault == 0 {
		return disks
	}
	// The moves after an illegal one still show how deep the first rod goes.
	depth, deepest := 0, 0
	for _, row := range r.all(0) {
		s := r.stepOf(row, &r.outcome.board)
		if s.From == r.start {
			depth++
		}
		if s.To == r.start {
			depth--
		}
		deepest = max(deepest, depth)
	}
	return max(disks, min(deepest, bits.Len(uint(r.moves)), game.MaxDisks))
}

// endRod returns the rod that the whole tower has moved to, or 0.
func (r *reading) endRod() int {
	if r.outcome.fault != 0 {
		return 0
	}
	if rod := r.outcome.towerRod(r.fewestDisks()); rod != r.start {
		return rod
	}
	return 0
}

// verdict knows nothing of par or a given goal.
func (r *reading) verdict() Verdict {
	switch {
	case r.outcome.fault != 0:
		return Illegal
	case r.endRod() == 0:
		return Unfinished
	}
	return Solved
}

// score weighs the evidence for a reading. Each point is about one legal move, which a wrong reading makes only by luck.
func (r *reading) score() int {
	score := r.outcome.progress + min(r.moves, 7) + 2*r.marked - r.oddness - r.odd
	switch r.verdict() {
	case Solved:
		return score + 3
	case Unfinished:
		return score + 1
	}
	return score
}

// isCredible keeps error messages and drawings from being judged as games.
func (r *reading) isCredible() bool {
	others := len(r.entries) - r.moves
	switch {
	case others > 40*r.moves+200, !r.byLines && others > 8*r.moves+8, r.isMisread(others):
		return false
	case r.outcome.progress >= 7 && (r.byLines || r.outcome.fault == 0):
		return true
	case r.marked == 0 && !r.byLines && (others > 3 || r.moves < 3 && others > 0):
		return false // any text has a few numbers side by side
	case !r.byLines && r.moves < 3 && len(r.columns) > 12:
		return false // the cut has run several moves into one
	case r.moves < 3 && (r.loose || r.marked == 0 && others > 3 || r.marked == 1 && !r.byLines && others > 2):
		return false
	case !r.ordered && len(r.names) > max(3, r.given.Rods) && r.verdict() != Solved:
		// More likely, some names are forms of the others, or run into their neighbours.
		return r.marked > 0 && r.from != nil && r.from.within(r.to, r.to) && r.to.within(r.from, r.from)
	case r.from == nil:
		return r.marked > 0 || r.verdict() == Solved && r.outcome.progress >= 3 || r.ordered && r.turns == nil && r.moves >= 3 && r.moves*2 > len(r.entries)
	case r.marked == 2 && r.to.kind != number, r.marked > 0 && r.ordered:
		return true
	case r.moves >= 3 && r.verdict() == Solved && r.outcome.progress >= 3:
		return true
	case !r.ordered:
		return len(r.rows) >= 3 && (r.marked > 0 || r.moves*2 > len(r.entries))
	case len(r.rows) < 3 && r.hasWording():
		return r.to.kind != number && r.rodOf[r.opening[0].cells[r.from.index].id] == 1 && r.moves < 3
	}
	return r.moves*2 >= len(r.entries) || r.outcome.progress >= 3 || r.verdict() == Solved || r.to.kind != number && len(r.rows) >= 3
}

// isMisread knows the failures that are more likely the reading's own than the program's.
func (r *reading) isMisread(others int) bool {
	o := &r.outcome
	switch {
	case r.disk != nil && r.disks > max(9, 2*len(r.disk.values)) && (r.from == nil || !r.disk.afterDisk):
		return true // two numbers have run together
	case r.verdict() == Solved:
		return false
	case r.from == nil:
		// The sources are there, run into other words, or they are all that the lines name.
		return r.loose || r.to.kind == plain && len(r.names) > 3 || r.marked == 0 && o.fault == sameRod && o.moves == 0
	case !r.byLines && o.fault != 0 && (r.from.afterDisk || r.to.afterDisk):
		return true // these rods are the disks of several moves
	case r.ordered || o.fault == 0:
		return false
	case r.marked < 2 && r.moves > 2 && (!r.from.varies() || !r.to.varies() || !r.byLines && others > 3):
		return true // these rods are wording
	}
	return o.progress < 3 && (r.spelled || !r.byLines && r.marked == 0) // any words will break the rules
}
