package check

import (
	"slices"
	"strings"
)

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

// firstLookalike returns the place of the first line that the reading would skip though it looks like a move, or -1.
func (r *reading) firstLookalike() int {
	wording, drawn := r.wording(), r.hasDrawings()
	cleared := make([]bool, 3*len(r.pieces))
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
		like := r.compare(line, wording)
		if r.looksLikeMove(line, like, len(wording), side, drawn) && !r.isSummary(p, line, like, side) {
			return place
		}
	}
	return -1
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
	return r.table.moves > 1 && bare*8 <= r.table.moves && (r.outcome.progress > 1 || r.outcome.fault != 0 && r.marked > 0)
}

func (r *reading) looksLikeMove(line []word, like resemblance, wording int, side side, drawn bool) bool {
	byNumber := r.to.kind == number
	listsRods := !byNumber && like.distinct >= 3 && like.distinct == len(like.rods)
	switch {
	case len(line) == 0:
		return false
	case like.shared >= 2 && like.shared*4 >= wording*3, like.shared >= 1 && like.foreign == 0 && len(line) > 1 && (like.begins || !drawn):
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
	case like.fits && len(like.rods) > 0 && (!byNumber || line[0].kind == number && like.foreign == 0):
		return true
	case len(line) == 1 && len(like.rods) == 1:
		return side == afterMoves && line[0].value != r.table.moves && r.endRod() == 0
	}
	return like.distinct == 2 && len(like.rods) >= len(line)-1 && like.foreign == 0 || like.distinct >= 2 && r.table.moves < 3 && like.foreign > 0 && len(r.entries) > 3
}

// isSummary reports whether a line outside the moves describes them all, as “3 disks from A to C” does.
func (r *reading) isSummary(p *piece, line []word, like resemblance, side side) bool {
	if side == beforeMoves && r.to.kind != number && like.distinct >= 3 && like.distinct == len(like.rods) && !like.begins && !like.marked {
		return true
	}
	if side == amongMoves || like.begins && like.foreign < 2 || like.foreign == 0 || p.count > 1 {
		return false
	}
	disks, mayHoldMove := r.fewestDisks(), false
	if rows := r.rowIn(p, true); rows != nil && side == beforeMoves && r.byPiece[p.id] == nil {
		line, mayHoldMove = rows[0].rest, true
	}
	counts := slices.ContainsFunc(line, func(w word) bool {
		switch {
		case w.kind != number:
			return false
		case w.value == disks && r.endRod() != 0:
			return true
		case side == afterMoves:
			return w.value == min(r.table.moves, large) && (r.endRod() != 0 || like.foreign >= 3)
		}
		return w.value >= 2
	})
	if r.table.moves < 3 && r.to.kind == number && like.foreign < 2 {
		return false
	}
	spansGame := r.endRod() != 0 && r.outcome.progress > 1 && slices.Contains(like.rods, r.start) && slices.Contains(like.rods, r.endRod())
	return counts || !mayHoldMove && (spansGame && like.foreign >= 2 || like.distinct >= 3 && r.to.kind != number)
}

// A Line is a line of the output, or the part of one that is meant.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
}

const maxListed, maxQuoted = 20, 120

func quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		return string(runes[:maxQuoted]) + "…"
	}
	return text
}

// skipped returns the first few different lines that hold no move, and the number of all such lines.
func (t *table) skipped() (listed []Line, count int) {
	for _, p := range t.pieces {
		text := p.text
		if row := t.byPiece[p.id]; row != nil {
			if len(row.rest) == 0 {
				continue
			}
			text = ""
			for _, w := range row.rest {
				text += w.gap + " " + w.text
			}
			text = strings.TrimSpace(text)
		}
		if count += p.count; p.count > 0 && len(listed) < maxListed {
			listed = append(listed, Line{p.line, quote(text)})
		}
	}
	return listed, count
}
