package game

// A Hint is advice for a game in progress.
type Hint struct {
	Move      Move
	Remaining int // the distance to the goal before Move

	// Undos is how many moves back the closest earlier position lies, and
	// AfterUndos is its distance. Both are 0 unless it is closer than this one.
	Undos, AfterUndos int
}

// Hint advises on a game of the solver's size, preferring a move of the disk
// in hand. It returns false for a game that is won.
func (s Solver) Hint(g *Game) (Hint, bool) {
	position := g.Position()
	best := s.BestMoves(position)
	if len(best) == 0 {
		return Hint{}, false
	}
	hint := Hint{Move: best[0], Remaining: s.Distance(position)}
	for _, m := range best {
		if m.From == g.held {
			hint.Move = m
			break
		}
	}
	closest := hint.Remaining
	for undos := 1; undos <= len(g.trail); undos++ {
		last := g.trail[len(g.trail)-undos]
		position = position.After(Move{From: int(last.to), To: int(last.from)})
		if distance := s.Distance(position); distance < closest {
			closest, hint.Undos, hint.AfterUndos = distance, undos, distance
		}
	}
	return hint, true
}
