package check

// firstEcho guards a game of a move or two, which shows too little to know its like by. If what leads to its target,
// such as “to” or an arrow, comes again and again in the rest of the text, it returns the first place, or else -1.
func (r *reading) firstEcho() int {
	const chance = 3 // so many may be prompts
	model, first, echoes := r.opening[0], -1, 0
	at := model.cells[r.to.index].at
	if r.moves > 2 || at == 0 {
		return -1
	}
	gap, lead := model.words[at].gap, model.words[at-1]
	isEcho := func(w word) bool {
		return gap != "" && w.gap == gap || gap == "" && w.key == lead.key && r.rodNamed(w) == 0
	}
	for place := range r.entries {
		p := r.pieceAt(place)
		line := p.words
		if row := r.byPiece[p.id]; row != nil {
			line = row.rest
		}
		for _, w := range line {
			if !isEcho(w) {
				continue
			}
			if echoes++; first < 0 {
				first = place
			}
		}
		if echoes > chance {
			return first
		}
	}
	return -1
}
