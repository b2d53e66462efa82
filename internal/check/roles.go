package check

import (
	"slices"

	"github.com/hanoi/hanoi/game"
)

// maxVarying bounds the work. A move has at most a step, a disk, three rods and their endings.
const maxVarying = 10

// readingsOf plays a table in every way that its columns allow.
func readingsOf(t *table, given Options) (found []*reading) {
	varying, numbers := 0, 0
	for _, c := range t.columns {
		if c.varies() {
			varying++
		}
		if c.kind != plain {
			numbers++
		}
	}
	if varying > maxVarying || numbers > 14 || t.isDoubled() {
		return nil
	}
	base := reading{table: t, given: given, start: 1}
	for i, a := range t.columns {
		for _, b := range t.columns[i+1:] {
			if t.mayBeRod(a) && t.mayBeRod(b) && a.kind == b.kind {
				found = append(found, base.betweenRods(a, b)...)
			}
			found = slices.Concat(found, base.ofDiskAndPlace(a, b), base.ofDiskAndPlace(b, a))
		}
	}
	for _, r := range found {
		r.outcome = r.play(0, nil)
	}
	return slices.DeleteFunc(found, func(r *reading) bool { return !r.isCredible() })
}

func (t *table) mayBeRod(c *column) bool {
	if len(c.values) > game.MaxRods || c.counts && t.moves > 3 || t.phrases && c.kind != plain || t.spelled && c.index < len(t.columns)-2 {
		return false
	}
	if first := t.opening[0].cells[c.index]; c.kind == plain && !c.varies() {
		return placeOf(first.key) != 0 || t.moves < 3 && first.at > 0 && roleOf(t.opening[0].words[first.at-1:first.at], nil) != 0
	}
	return !slices.ContainsFunc(c.values, func(id int) bool { return t.values[id].value == large })
}

// directionOf returns what the lines, or a heading just above them, say of two columns. It fails if they disagree.
func (t *table) directionOf(a, b *column) (firmest int, ok bool) {
	for _, r := range t.rows[:min(len(t.rows), openingLen)] {
		if i, j := r.cells[a.index].at, r.cells[b.index].at; i < j {
			d := direction(r.words, i, j)
			if d*firmest < 0 {
				return 0, false
			}
			if d*d > firmest*firmest {
				firmest = d
			}
		}
	}
	if h := t.heading; firmest == 0 && h != nil && h[a.index].kind == plain && h[b.index].kind == plain {
		firmest = int(roleOf(h[a.index:a.index+1], nil)-roleOf(h[b.index:b.index+1], nil)) / 2 * 2
	}
	return firmest, true
}

// betweenRods reads two columns as a move's rods.
func (r reading) betweenRods(a, b *column) []*reading {
	t := r.table
	d, ok := t.directionOf(a, b)
	same := a.matches(t, b)
	if !ok || same == len(t.opening) && (a.kind == plain || d*d < 4) || t.holdsAnotherMove(a, b) {
		return nil
	}
	r.marked = max(d, -d)
	if same*5 > len(t.opening) {
		r.oddness += 2
	}
	for _, c := range t.columns {
		switch {
		case c == a || c == b:
			if c.afterDisk || c.counts {
				r.oddness += 2
			}
			if !c.varies() && t.moves > 2 {
				r.oddness += 2
			}
			// In a single move any word might be a rod, even “the”.
			if !c.varies() && c.kind == plain && placeOf(t.values[c.values[0]].key) == 0 {
				r.oddness += 2
			}
		case c.kind != a.kind || c.kind == plain || c.counts || !c.varies() && t.moves > 2:
		case c.index > b.index:
			r.oddness++
		case c.index > a.index:
			r.oddness += 2
		}
	}
	forward, backward := r, r
	forward.from, forward.to, backward.from, backward.to = a, b, b, a
	switch {
	case d > 0:
		return forward.withDisks()
	case d < 0:
		return backward.withDisks()
	}
	// An unknown language may put the target first. Bare names that do are as likely a bug.
	backward.oddness, backward.unsure = r.oddness+3, !t.hasWording()
	return append(forward.withDisks(), backward.withDisks()...)
}

func (t *table) hasWording() bool {
	return slices.ContainsFunc(t.columns, func(c *column) bool { return c.kind == plain && !c.varies() })
}

// holdsAnotherMove reports whether two more columns are much like a and b.
func (t *table) holdsAnotherMove(a, b *column) bool {
	alike := 0
	for _, c := range t.columns {
		w := t.values[c.values[0]]
		switch {
		case c == a || c == b || c.kind != a.kind || c.counts && t.moves > 1 || c.afterDisk:
		case c.within(a, b) && (c.varies() || t.moves < 3):
			alike++
		case t.moves < 3 && (c.kind == number && w.value <= 3 || c.kind == letter && w.text != "a"):
			alike++
		}
	}
	if a.kind == number {
		return alike > 2 || alike == 2 && !t.hasWording() && (t.moves > 1 || t.opening[0].cells[0].value != 1 || t.opening[0].cells[1].value != 1)
	}
	return alike > 1
}

// withDisks gives the columns that are left their roles. A column that may name the disks is never just dropped.
func (r reading) withDisks() (found []*reading) {
	var left []*column
	for _, c := range r.columns {
		if c != r.from && c != r.to && !r.explains(c) {
			left = append(left, c)
		}
	}
	if len(left) == 0 {
		return r.withStarts()
	}
	anyMarked := slices.ContainsFunc(left, func(c *column) bool { return c.afterDisk })
	for _, c := range left {
		// Words that vary by themselves may tell a move from a call, or from a move taken back.
		isLoose := func(other *column) bool { return other != c && other.kind == plain && !other.follows(r.table, c) }
		isEnding := c.kind == plain && slices.ContainsFunc(left, func(n *column) bool { return n.kind == number && n.index == c.index-1 })
		if isEnding || anyMarked && !c.afterDisk || slices.ContainsFunc(left, isLoose) {
			continue
		}
		for _, n := range numberings(r.table, c) {
			next := r
			next.disk, next.numbering, next.unsure = c, n, r.unsure || n.guessed
			found = append(found, next.withStarts()...)
		}
	}
	return found
}

// explains reports whether a column adds nothing to the rods: wording, a step's number, an ending or the spare rod.
func (r *reading) explains(c *column) bool {
	t := r.table
	switch {
	case c.afterDisk:
		return false
	case c.counts, c.kind == plain && r.opening[0].cells[c.index].joins && c.index > 0 && r.columns[c.index-1].counts:
		return true
	case !c.varies():
		return t.moves > 1 || t.values[c.values[0]].value < 2 || r.opening[0].cells[c.index].gap == "-"
	case c.kind == plain && !c.within(r.to, r.to) && (r.beside(c, r.from) && c.follows(t, r.from) || r.beside(c, r.to) && c.follows(t, r.to)):
		return true
	}
	return r.from != nil && c.kind == r.to.kind && c.within(r.from, r.to) && c.matches(t, r.from)+c.matches(t, r.to) == 0
}

func (r *reading) beside(c, rod *column) bool {
	return rod != nil && max(c.index-rod.index, rod.index-c.index) <= 2
}

// withStarts starts the tower on the first rod and, if it differs, on the one that the first move leaves.
func (r reading) withStarts() []*reading {
	first := r.opening[0].cells[r.from.index].id
	var ok bool
	if r.naming, ok = nameRods(r.table, r.from, r.to, first, r.given.Rods); !ok {
		return nil
	}
	if r.rodOf[first] == 1 {
		return []*reading{&r}
	}
	other := r
	other.start, other.oddness = r.rodOf[first], r.oddness+3
	// Whoever gives a goal has set the puzzle, and means the tower to start on the first rod.
	other.unsure = r.unsure || r.given.Goal != "" && r.find(r.given.Goal) != 1
	return []*reading{&r, &other}
}
