package check

import (
	"cmp"
	"slices"
)

// isSummary reports whether a line outside the moves describes them all, as “3 disks from A to C” does.
func (r *reading) isSummary(p *piece, line []word, like resemblance, side side) bool {
	listsRods := r.to.kind != number && like.distinct >= 3 && like.distinct == len(like.rods)
	switch {
	case side == amongMoves, like.begins && (like.foreign < 2 || like.shared >= 2):
		return false
	case side == beforeMoves && listsRods && !like.marked:
		return true
	case like.foreign == 0, p.count > 1, r.moves < 3 && r.to.kind == number && like.foreign < 2:
		return false
	}
	spansGame := slices.Contains(like.rods, r.start) && slices.Contains(like.rods, cmp.Or(r.endRod(), r.rods())) && r.moves > 2
	mayFinishGame := side == afterMoves && r.verdict() == Unfinished && like.foreign < 3
	return r.holdsTotal(line, like, side) || listsRods || spansGame && like.foreign >= 2 && !mayFinishGame
}

// holdsTotal reports whether a line has what may be the number of disks or of moves.
func (r *reading) holdsTotal(line []word, like resemblance, side side) bool {
	disks, solved := r.fewestDisks(), r.endRod() != 0
	return slices.ContainsFunc(line, func(w word) bool {
		switch {
		case w.kind != number:
			return false
		case w.value == disks && solved:
			return true
		case side == afterMoves:
			return w.value == min(r.moves, large) && (solved || like.foreign >= 3)
		}
		return w.value >= 2
	})
}
