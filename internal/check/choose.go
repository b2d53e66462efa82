package check

import (
	"cmp"
	"slices"
)

// A choice is the best reading of a table, and whatever stands against it.
type choice struct {
	*reading
	rival     *reading // about as likely, with another verdict
	lookalike int      // the place of a line that it skips but should not, or -1
}

// margin is how far a reading's score must lead one with another verdict.
const margin = 2

func (c *choice) isClear() bool { return c != nil && c.rival == nil && c.lookalike < 0 }

func (c *choice) weight() int {
	if c.lookalike >= 0 {
		return c.score() - 3
	}
	return c.score()
}

// better returns the likelier choice, and the earlier of equals. Either may be nil.
func better(a, b *choice) *choice {
	if a == nil || b == nil {
		return cmp.Or(a, b)
	}
	if b.weight() > a.weight() {
		a, b = b, a
	}
	if b.readsMoreThan(a) && b.marked > 0 {
		return b
	}
	if a.isClear() && b.lookalike < 0 && a.verdict() != b.verdict() && (a.weight()-b.weight() < margin || b.readsMoreThan(a) || a.dropsDisksOf(b)) {
		a.rival = b.reading
	}
	return a
}

// dropsDisksOf reports whether a choice takes for mere wording what another reads as the names of three disks or more.
func (c *choice) dropsDisksOf(other *choice) bool {
	return c.loose && c.disk == nil && other.disk != nil && len(other.disk.values) >= 3 && other.moves == c.moves
}

// readsMoreThan reports whether another cut finds moves or disks that a choice passes over. Passing over a bug scores well.
func (c *choice) readsMoreThan(other *choice) bool {
	more := cmp.Compare(c.moves, other.moves)
	isSound := c.lookalike < 0 && c.from != nil && !c.loose && c.moves*4 >= len(c.entries)*3 && (c.marked > 0 || c.outcome.progress >= 3)
	return isSound && !c.byLines && c.marked >= other.marked && (more > 0 || more == 0 && c.disk != nil && c.disk.kind == number && other.disk == nil)
}

// choose returns the likeliest reading of a text, or nil if it has none. It tries the plainest view first.
func choose(t *text, given Options) (best *choice) {
	for i, v := range []func(*text) view{just(wordForWord), just(spelledOut), byPhrases, just(numberedNames), just(namesOnly)} {
		for _, table := range tablesOf(t, v(t)) {
			best = better(best, chooseIn(table, given))
		}
		if i > 0 && best.isClear() && best.moves*2 >= len(t.entries) {
			break
		}
	}
	return best
}

func just(v view) func(*text) view { return func(*text) view { return v } }

func chooseIn(t *table, given Options) *choice {
	readings := readingsOf(t, given)
	if len(readings) == 0 {
		return nil
	}
	slices.SortStableFunc(readings, func(a, b *reading) int { return b.score() - a.score() })
	c := &choice{reading: readings[0]}
	if sure := slices.IndexFunc(readings, func(r *reading) bool { return !r.unsure }); sure > 0 && c.outcome.fault != 0 {
		c.reading = readings[sure]
	}
	for _, other := range readings {
		if other.verdict() != c.verdict() && (c.score()-other.score() < margin || c.unsure && !other.unsure) {
			c.rival = other
			break
		}
	}
	c.questionDisks()
	for _, find := range []func() int{c.firstLookalike, c.oddRow, c.drawnRow, c.gluedRow, c.firstEcho} {
		if c.lookalike = find(); c.lookalike >= 0 {
			break
		}
	}
	return c
}

// questionDisks allows that a column which is wrong at many moves may never have named the disks.
func (c *choice) questionDisks() {
	if c.from == nil || c.disk == nil || c.disk.afterDisk || c.outcome.fault == 0 {
		return
	}
	bare := *c.reading
	bare.disk, bare.numbering = nil, numbering{}
	wrong := 0
	bare.outcome = bare.play(0, func(o *outcome) bool {
		if row := c.byPiece[c.entries[o.last.place].piece]; c.diskOf[row.cells[c.disk.index].id] != o.board.top(o.last.To) {
			wrong++
		}
		return true
	})
	if wrong >= 2 && wrong*3 > bare.outcome.moves && bare.outcome.fault == 0 {
		c.rival = &bare
	}
}

// oddRow returns the place of a row that has a move's shape but cannot be trusted as one, or -1.
func (r *reading) oddRow() int {
	uses := make([]int, len(r.names)+1)
	for _, row := range r.rows {
		if r.from != nil && r.to.kind == plain {
			uses[r.rodOf[row.cells[r.from.index].id]] += row.piece.count
			uses[r.rodOf[row.cells[r.to.index].id]] += row.piece.count
		}
	}
	// A fourth rod whose name comes once is a word cut short, or a mistake.
	if rod := slices.Index(uses, 1); rod > 0 && len(r.names) > max(3, r.given.Rods) && r.moves > 4 {
		for place, row := range r.all(0) {
			if s := r.stepOf(row, &r.outcome.board); s.From == rod || s.To == rod {
				return place
			}
		}
	}
	// Two wordings that break the rules together may be moves and a trace of the calls, unless disk 1 has one to itself.
	if r.loose && r.outcome.fault != 0 && !r.wordsDiskOneApart() {
		return r.outcome.last.place
	}
	return -1
}

// drawnRow returns the place of a row that may be part of a drawing, or -1: bare names among marked moves and much else.
func (r *reading) drawnRow() int {
	if !r.loose || r.marked == 0 || r.moves*2 > len(r.entries) {
		return -1
	}
	for place, row := range r.all(0) {
		if !slices.ContainsFunc(row.words, func(w word) bool { return w.kind == plain || arrowIn(w.gap) != 0 }) {
			return place
		}
	}
	return -1
}

func (r *reading) wordsDiskOneApart() bool {
	if r.disk == nil {
		return false
	}
	shapes := map[bool]string{}
	for _, row := range r.rows {
		isFirst, shape := r.diskOf[row.cells[r.disk.index].id] == 1, wordForWord.shape(wordForWord.cells(row.words))
		if earlier, seen := shapes[isFirst]; seen && earlier != shape {
			return false
		}
		shapes[isFirst] = shape
	}
	return true
}

// secondRun returns the place where the output seems to start a new game, or -1.
func (r *reading) secondRun() int {
	if r.verdict() == Solved {
		return -1
	}
	var ends []outcome
	r.play(0, func(o *outcome) bool {
		if rod := o.towerRod(o.largest); rod != 0 && rod != r.start && (len(ends) == 0 || ends[len(ends)-1].largest < o.largest) {
			ends = append(ends, *o)
		}
		return true
	})
	for _, end := range slices.Backward(ends) {
		next, repeats, towers := -1, false, 0
		again := r.play(end.last.place+1, func(o *outcome) bool {
			if next < 0 {
				next, repeats = o.last.place, o.last.Move == end.last.Move
			}
			if o.largest > 1 && o.towerRod(o.largest) != 0 {
				towers++
			}
			return true
		})
		if next < 0 || end.moves+again.moves <= r.outcome.moves {
			continue
		}
		apart := r.byLines && r.lineAt(next) > r.lineAt(end.last.place)+1 && r.lineAt(r.last)-r.lineAt(r.first) < 2*(r.moves-1) || next > end.last.place+1 && !r.hasDrawings()
		// A move that is printed twice is a bug, though the first is a whole game of one disk.
		if apart || towers > 0 && (end.moves > 1 || again.fault != 0 && !repeats) {
			return next
		}
	}
	return -1
}
