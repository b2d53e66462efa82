package check

import (
	"math/bits"

	"github.com/hanoi/hanoi/game"
)

// A board has a bit for each disk on each rod. A [game.Position] would be copied at each of a million moves.
type board [game.MaxRods + 1]uint64

func tower(disks int) uint64 { return 1<<disks - 1 }

func (b *board) top(rod int) int {
	if b[rod] == 0 {
		return 0
	}
	return bits.TrailingZeros64(b[rod]) + 1
}

func (b *board) rodOf(disk int) int {
	for rod, disks := range b {
		if disks>>(disk-1)&1 == 1 {
			return rod
		}
	}
	return 0
}

func (b *board) position(disks int) game.Position {
	digits := make([]byte, disks)
	for i := range digits {
		digits[i] = byte('0' + b.rodOf(i+1))
	}
	return game.Position(digits)
}

// A step is a move as its line gives it.
type step struct {
	game.Move
	disk  int // 0 if the line names none
	place int
}

type fault int

const (
	noSuchRod fault = iota + 1
	noSuchDisk
	emptyRod
	notOnTop
	sameRod
	ontoSmaller
)

// An outcome is where a reading's moves lead.
type outcome struct {
	board    board
	moves    int // the legal ones
	progress int // those that take another disk than the move before, and so are hard to make by chance
	largest  int // of the disks lifted
	fault    fault
	last     step // the one at fault, if any
}

// towerRod returns the rod that holds all of a number of disks, or 0.
func (o *outcome) towerRod(disks int) int {
	if rod := o.board.rodOf(1); o.board[rod]&tower(disks) == tower(disks) {
		return rod
	}
	return 0
}

// play makes the moves from a place on, up to the first illegal one, or until visit returns false.
// Unless the number of disks is known, the first rod never runs out.
func (r *reading) play(from int, visit func(*outcome) bool) outcome {
	var o outcome
	disks, rods := r.knownDisks(), r.rods()
	if disks == 0 {
		disks = game.MaxDisks
	}
	o.board[r.start] = tower(disks)
	if r.headStart != 0 {
		o.board[r.start], o.board[r.headStart] = tower(disks)-1, 1
	}
	previous := 0
	for place, row := range r.all(from) {
		s := r.stepOf(row, &o.board)
		s.place = place
		disk, onto := o.board.top(s.From), o.board.top(s.To)
		o.last, o.largest = s, max(o.largest, disk)
		switch {
		case s.From > rods || s.To > rods:
			o.fault = noSuchRod
		case s.disk > disks:
			o.fault = noSuchDisk
		case s.disk != 0 && s.disk != disk:
			o.fault = notOnTop
		case disk == 0:
			o.fault = emptyRod
		case s.From == s.To:
			o.fault = sameRod
		case onto != 0 && onto < disk:
			o.fault = ontoSmaller
		}
		if o.fault != 0 {
			break
		}
		o.board[s.From] ^= 1 << (disk - 1)
		o.board[s.To] ^= 1 << (disk - 1)
		if o.moves++; disk != previous {
			o.progress++
		}
		if previous = disk; visit != nil && !visit(&o) {
			break
		}
	}
	return o
}

func (r *reading) stepOf(row *row, b *board) (s step) {
	to := row.cells[r.to.index].id
	if r.disk != nil {
		s.disk = r.diskOf[row.cells[r.disk.index].id]
	}
	switch {
	case r.turns != nil:
		s.From = b.rodOf(s.disk)
		s.To = (s.From+r.turns[to]+2)%3 + 1
	case r.from == nil:
		s.From, s.To = b.rodOf(s.disk), r.rodOf[to]
	default:
		s.From, s.To = r.rodOf[row.cells[r.from.index].id], r.rodOf[to]
	}
	return s
}
