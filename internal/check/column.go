package check

import "slices"

// A column is one position in a table's rows.
type column struct {
	index  int
	kind   kind
	values []int // ids, as they first appear

	counts    bool // it numbers the steps, or holds large numbers such as times
	afterDisk bool // it follows a word for “disk”, or stands under one
}

func newColumn(t *table, index int) *column {
	c := &column{index: index, kind: t.rows[0].cells[index].kind}
	seen := make([]bool, len(t.values))
	for _, r := range t.rows {
		if id := r.cells[index].id; !seen[id] {
			seen[id], c.values = true, append(c.values, id)
		}
	}
	r := t.opening[len(t.opening)/2]
	if at := r.cells[index].at; at > 0 && c.kind == number {
		c.afterDisk = beforeDisk[r.words[at-1].key]
	}
	if t.heading != nil && c.kind == number && !slices.ContainsFunc(t.heading, func(w word) bool { return w.kind == number }) {
		c.afterDisk = c.afterDisk || beforeDisk[t.heading[index].key]
	}
	c.counts = c.kind == number && !c.afterDisk && countsSteps(t.opening, index)
	return c
}

// countsSteps allows for a few lines lost or repeated, and for a count that starts again.
func countsSteps(rows []*row, index int) bool {
	var up, down, larges int
	for i, r := range rows {
		switch value := r.cells[index].value; {
		case value == large:
			larges++
		case i > 0 && value == rows[i-1].cells[index].value+1:
			up++
		case i > 0 && value == rows[i-1].cells[index].value-1:
			down++
		}
	}
	if len(rows) <= 3 {
		return larges > 0 || len(rows) > 1 && up == len(rows)-1 && rows[0].cells[index].value <= 1
	}
	return larges*4 > len(rows) || max(up, down)*10 >= (len(rows)-1)*8 || up*2 >= len(rows)-1 && slices.ContainsFunc(rows, func(r *row) bool { return r.cells[index].value > 3 }) && rises(rows, index)
}

// rises reports whether a column goes down at most once, where a disk or a rod does at every other move.
func rises(rows []*row, index int) bool {
	falls := 0
	for i, r := range rows[1:] {
		if r.cells[index].value < rows[i].cells[index].value {
			falls++
		}
	}
	return falls == 0 || falls == 1 && len(rows) > 5
}

func (c *column) varies() bool { return len(c.values) > 1 }

// follows reports whether another column decides this one, as a number does its “st” or “nd”.
func (c *column) follows(t *table, other *column) bool {
	if other == nil {
		return false
	}
	with := map[int]int{}
	for _, r := range t.opening {
		mine, theirs := r.cells[c.index].id, r.cells[other.index].id
		if earlier, seen := with[theirs]; seen && earlier != mine {
			return false
		}
		with[theirs] = mine
	}
	return true
}

// matches counts the opening moves in which two columns are equal.
func (c *column) matches(t *table, other *column) (n int) {
	for _, r := range t.opening {
		if r.cells[c.index].id == r.cells[other.index].id {
			n++
		}
	}
	return n
}

// within reports whether the other columns hold each of this one's values.
func (c *column) within(a, b *column) bool {
	return !slices.ContainsFunc(c.values, func(id int) bool { return !slices.Contains(a.values, id) && !slices.Contains(b.values, id) })
}
