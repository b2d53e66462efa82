package check

import (
	"iter"
	"slices"
)

// A table is the pieces of one shape, taken for the moves.
type table struct {
	*text
	view
	rows    []*row // each once, as they first appear
	byPiece []*row // nil for a piece that is no move
	values  []word // by a cell's id
	columns []*column
	heading []word // a word for each column, from just above the first row, or nil
	opening []*row // the first moves, for statistics

	moves, first, last int // their number, and the places of the outermost
}

// A row is a piece that holds a move.
type row struct {
	piece *piece
	words []word
	cells []cell
	rest  []word // a prompt or a total on the same line
}

const maxTables, maxValues, openingLen = 12, 1000, 500

// tablesOf returns the largest tables that a view finds.
func tablesOf(t *text, v view) (tables []*table) {
	type group struct {
		rows  []*row
		count int
	}
	var groups []*group
	byShape := map[string]*group{}
	for _, p := range t.pieces {
		if len(p.words) > maxCells {
			continue
		}
		cells := v.cells(p.words)
		if len(cells) < 2 {
			continue
		}
		g := byShape[v.shape(cells)]
		if g == nil {
			g = &group{}
			byShape[v.shape(cells)], groups = g, append(groups, g)
		}
		g.rows, g.count = append(g.rows, &row{piece: p, words: p.words, cells: cells}), g.count+p.count
	}
	slices.SortStableFunc(groups, func(a, b *group) int { return b.count - a.count })
	for _, g := range groups[:min(len(groups), maxTables)] {
		if base := newTable(t, v, withoutHeadings(g.rows, g.count)); base != nil {
			tables = append(append(tables, base), base.widened()...)
		}
	}
	return tables
}

// withoutHeadings drops a first or last row, such as “from to”, that has none of the others' words, or is just their number.
func withoutHeadings(rows []*row, total int) []*row {
	counts := map[string]int{}
	for _, r := range rows {
		for _, c := range r.cells {
			counts[c.key] += r.piece.count
		}
	}
	isHeading := func(r *row) bool {
		isTotal := len(r.words) == 1 && r.words[0].value == total-1 && r.piece.count == 1
		return isTotal || !slices.ContainsFunc(r.cells, func(c cell) bool { return c.kind != plain || counts[c.key] > 1 })
	}
	if len(rows) > 3 && isHeading(rows[0]) {
		rows = rows[1:]
	}
	if len(rows) > 3 && isHeading(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

// newTable returns nil for rows that vary too much to be moves.
func newTable(source *text, v view, rows []*row) *table {
	t := &table{text: source, view: v, byPiece: make([]*row, len(source.pieces))}
	ids := map[string]int{}
	for _, shared := range rows {
		r := *shared
		r.cells = slices.Clone(r.cells)
		for i, c := range r.cells {
			key := c.key
			if c.kind == letter {
				key = c.text // or the Spanish “a” would be rod A
			}
			if c.kind == number && c.text[0] == '0' {
				c.text = key
			}
			if _, known := ids[key]; !known {
				ids[key], t.values = len(t.values), append(t.values, c.word)
			}
			r.cells[i].id = ids[key]
		}
		t.rows, t.byPiece[r.piece.id] = append(t.rows, &r), &r
		if len(t.values) > maxValues {
			return nil
		}
	}
	for place, r := range t.all(0) {
		if t.moves++; t.moves == 1 {
			t.first = place
		}
		if t.last = place; t.moves <= openingLen {
			t.opening = append(t.opening, r)
		}
	}
	for place := max(t.first-2, 0); place < t.first && t.byLines; place++ {
		if line := t.pieceAt(place).words; len(line) == len(rows[0].cells) {
			t.heading = line
		}
	}
	for i := range rows[0].cells {
		t.columns = append(t.columns, newColumn(t, i))
	}
	return t
}

// all yields each move's place and row, from a place on.
func (t *table) all(from int) iter.Seq2[int, *row] {
	return func(yield func(int, *row) bool) {
		for place := from; place < len(t.entries); place++ {
			if r := t.byPiece[t.entries[place].piece]; r != nil && !yield(place, r) {
				return
			}
		}
	}
}

// isDoubled reports whether each row is two moves: its halves have one shape and one wording.
func (t *table) isDoubled() bool {
	cells, half := t.opening[0].cells, len(t.columns)/2
	if len(t.columns)%2 != 0 || half < 2 || half == 2 && cells[1].kind != plain {
		return false
	}
	for i, a := range t.columns[:half] {
		b := t.columns[half+i]
		isWording := a.kind == plain && (!a.varies() || !b.varies())
		if a.kind != b.kind || i > 0 && cells[i].gap != cells[half+i].gap || isWording && !a.within(b, b) && !b.within(a, a) {
			return false
		}
	}
	return true
}

// widened returns the table with a first move that shares its line with a prompt, or a last one with a total.
func (t *table) widened() (tables []*table) {
	var before, after []*row
	if t.first > 0 {
		before = t.rowIn(t.pieceAt(t.first-1), true)
	}
	if t.last+1 < len(t.entries) {
		after = t.rowIn(t.pieceAt(t.last+1), false)
	}
	for _, ends := range [][2][]*row{{before, nil}, {nil, after}, {before, after}} {
		rows := slices.Concat(ends[0], t.rows, ends[1])
		if len(rows) == len(t.rows) || len(tables) > 0 && (before == nil || after == nil) {
			continue
		}
		if wider := newTable(t.text, t.view, rows); wider != nil {
			tables = append(tables, wider)
		}
	}
	return tables
}

// rowIn returns the move, if any, that a longer piece ends or begins with.
func (t *table) rowIn(p *piece, atEnd bool) []*row {
	model := t.rows[0]
	spare := len(p.words) - len(model.words)
	if spare <= 0 || t.loose {
		return nil
	}
	r := &row{piece: p, words: p.words[:len(model.words)], rest: p.words[len(model.words):]}
	if atEnd {
		r.words, r.rest = p.words[spare:], p.words[:spare]
	}
	r.cells = t.cells(r.words)
	unknown := 0
	for _, c := range r.cells {
		if c.kind == plain && !slices.ContainsFunc(t.values, func(w word) bool { return w.key == c.key }) {
			unknown++
		}
	}
	if t.shape(r.cells) != t.shape(model.cells) || unknown > 1 {
		return nil
	}
	return []*row{r}
}
