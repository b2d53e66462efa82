package check

import "slices"

// A resemblance is what a skipped line has in common with the moves.
type resemblance struct {
	rods     []int // as it names them
	distinct int   // of those
	shared   int   // words of the moves' wording, in their order
	foreign  int   // words that no move has
	marked   bool  // an arrow, or “from” and “to”, joins two names
	begins   bool  // as a move does
	fits     bool  // it has a move's length and punctuation
}

func (r *reading) wording() (keys []string) {
	model := r.opening[len(r.opening)/2]
	for _, w := range model.words {
		if w.kind == plain && r.rodNamed(w) == 0 {
			keys = append(keys, w.key)
		}
	}
	return keys
}

func (r *reading) rodNamed(w word) int {
	for _, c := range []*column{r.from, r.to} {
		if c == nil {
			continue
		}
		for _, id := range c.values {
			if name := r.values[id]; r.turns == nil && name.key == w.key && (w.kind != letter || w.text == name.text) {
				return r.rodOf[id]
			}
		}
	}
	// A rod that no move names is still a rod.
	if r.ordered && r.to.kind == w.kind && w.kind != plain && w.text != "a" && w.key != "i" && w.key != "0" {
		if rod := r.find(w.text); rod != 0 && r.names[rod-1].text == "" {
			return rod
		}
	}
	return 0
}

func (r *reading) compare(line []word, wording []string) (like resemblance) {
	model, unseen := r.opening[len(r.opening)/2].words, wording
	name := -1
	for i, w := range line {
		rod := r.rodNamed(w)
		if rod != 0 {
			if !slices.Contains(like.rods, rod) {
				like.distinct++
			}
			like.rods = append(like.rods, rod)
		}
		like.marked = like.marked || arrowIn(w.gap) != 0 && w.gap == r.opening[0].cells[r.to.index].gap
		if w.kind != plain && w.text != "a" || rod != 0 {
			if name >= 0 && line[name].kind == w.kind && max(w.value, line[name].value) < 10 {
				d := direction(line, name, i)
				like.marked = like.marked || d*d == 4 || d != 0 && rod != 0 && r.rodNamed(line[name]) != 0
			}
			name = i
		} else if at := slices.Index(unseen, w.key); at >= 0 {
			like.shared, unseen = like.shared+1, unseen[at+1:]
		} else if w.kind == plain && !slices.Contains(wording, w.key) {
			like.foreign++
		}
	}
	n := min(len(model), 3)
	like.begins = len(line) >= n && slices.EqualFunc(line[:n], model[:n], func(a, b word) bool {
		return a.kind == b.kind && (a.kind != plain || a.key == b.key)
	})
	like.fits = slices.EqualFunc(line, model, func(a, b word) bool { return a.gap == b.gap })
	return like
}

const maxSummaries = 5

// firstLookalike returns the place of the first line that the reading would skip though it looks like a move, or -1.
func (r *reading) firstLookalike() int {
	wording, isKnown, drawn := r.wording(), r.vocabulary(), r.hasDrawings()
	cleared, summaries := make([]bool, 3*len(r.pieces)), 0
	for place, e := range r.entries {
		p, side := r.pieces[e.piece], sideOf(place, r.first, r.last)
		if cleared[3*p.id+int(side)] {
			continue
		}
		cleared[3*p.id+int(side)] = true
		line := p.words
		if row := r.byPiece[p.id]; row != nil {
			line, side = row.rest, afterMoves
			if place == r.first {
				side = beforeMoves
			}
		}
		isTotal := side != amongMoves && len(line) == 1 && line[0].kind == number && line[0].value < large
		if !isTotal && r.holdsGluedMoves(line, isKnown) {
			return place
		}
		line = unglued(line, isKnown, false)
		like := r.compare(line, wording)
		if place == r.first-1 && r.suppliesFirstMove(like.rods) {
			return place
		}
		var excused bool
		if rest, found := r.aroundMove(line); found && (!drawn || len(wording) > 0) {
			// Only what stands around a whole move can show it to be a summary.
			excused = side != amongMoves && (like.foreign > 0 || side == beforeMoves) && r.holdsTotal(rest, like, side)
		} else if r.looksLikeMove(line, like, len(wording), side, drawn) {
			excused = r.isSummary(p, line, like, side)
		} else {
			continue
		}
		if summaries += p.count; !excused || summaries > min(r.moves+1, maxSummaries) {
			return place
		}
	}
	return -1
}

// aroundMove finds a whole move within a line, and returns the words around it.
func (r *reading) aroundMove(line []word) (rest []word, found bool) {
	model := r.rows[len(r.rows)/2]
	isStrange := func(c cell) bool {
		return c.kind == plain && !slices.ContainsFunc(r.values, func(w word) bool { return w.key == c.key })
	}
	if r.from == nil || r.loose {
		return nil, false
	}
	for at, end := 0, len(model.words); end <= min(len(line), 2*maxCells); at, end = at+1, end+1 {
		cells := r.cells(line[at:end])
		if r.shape(cells) != r.shape(model.cells) || end == at+1 && line[at].value == r.moves {
			continue
		}
		from, to := r.rodNamed(cells[r.from.index].word), r.rodNamed(cells[r.to.index].word)
		if r.disk != nil {
			cells = slices.Delete(cells, r.disk.index, min(r.disk.index+2, len(cells))) // its label, and any ending, may be new
		}
		if from != 0 && to != 0 && from != to && !slices.ContainsFunc(cells, isStrange) {
			return slices.Concat(line[:at], line[end:]), true
		}
	}
	return nil, false
}

type side int

const (
	beforeMoves side = iota
	amongMoves
	afterMoves
)

func sideOf(place, first, last int) side {
	switch {
	case place < first:
		return beforeMoves
	case place > last:
		return afterMoves
	}
	return amongMoves
}

// hasDrawings reports whether something else, such as the board, stands between each move and the next.
func (r *reading) hasDrawings() bool {
	previous, bare := -2, 0
	for place := range r.all(0) {
		if place == previous+1 {
			bare++
		}
		previous = place
	}
	return r.moves > 1 && bare*8 <= r.moves && (r.outcome.progress > 1 || r.outcome.fault != 0 && r.marked > 0)
}

func (r *reading) looksLikeMove(line []word, like resemblance, wording int, side side, drawn bool) bool {
	byNumber := r.to.kind == number
	listsRods := !byNumber && like.distinct >= 3 && like.distinct == len(like.rods)
	switch {
	case len(line) == 0:
		return false
	case like.shared >= 2 && like.shared*4 >= wording*3, like.shared >= 3 && like.begins, like.shared >= 1 && like.foreign == 0 && len(line) > 1 && (like.begins || !drawn):
		return true // it is worded as one, or cut short
	case like.marked:
		return true
	case r.from == nil:
		return len(line) > 1 && like.foreign == 0 && !drawn || len(like.rods) > 0 && like.shared > 0 || side == amongMoves && !drawn && len(like.rods) > 0
	case listsRods:
		return side == amongMoves && !drawn && like.foreign == 0
	case !byNumber && len(like.rods) >= 2:
		return true
	case drawn:
		return false
	case side == amongMoves:
		return len(like.rods) > 0 || like.fits && like.foreign == 0
	case like.fits && len(like.rods) > 0 && (!byNumber || like.distinct >= 2 && r.endRod() == 0 && side == afterMoves || line[0].kind == number && like.foreign == 0):
		return true
	case len(line) == 1 && len(like.rods) == 1:
		return side == afterMoves && line[0].value != r.moves && r.endRod() == 0
	}
	return like.distinct == 2 && len(like.rods) >= len(line)-1 && like.foreign == 0 || like.distinct >= 2 && r.moves < 3 && like.foreign > 0 && len(r.entries) > 3
}

// suppliesFirstMove reports whether the game would go further if disk 1 had already moved to one of a line's rods.
func (r *reading) suppliesFirstMove(rods []int) bool {
	if r.outcome.fault == 0 || len(rods) < 2 {
		return false
	}
	for rod := 1; rod <= r.rods(); rod++ {
		ahead := *r
		if ahead.headStart = rod; rod != r.start && slices.Contains(rods, rod) && ahead.play(0, nil).moves > r.outcome.moves+1 {
			return true
		}
	}
	return false
}
