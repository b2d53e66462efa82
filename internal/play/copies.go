package play

import (
	"cmp"
	"context"
	"strings"

	"github.com/hanoi/hanoi/internal/store"
)

// lines holds games' lines by id, so that comparing a family replays each game once and not once a pair.
type lines map[string]string

func (known lines) of(puzzle Puzzle, g *store.Game) string {
	if _, ok := known[g.ID]; !ok {
		known[g.ID] = (&LiveGame{Puzzle: puzzle, Stored: g}).lineFrom(0)
	}
	return known[g.ID]
}

// isContinuedBy reports whether a relative holds all of this game's line. Of two
// with the same line, the one made later stands for both.
func (l *LiveGame) isContinuedBy(relative *store.Game, known lines) bool {
	g := l.Stored
	if relative.ID == g.ID || relative.Family() != g.Family() || relative.Owner != g.Owner {
		return false
	}
	ours, theirs := known.of(l.Puzzle, g), known.of(l.Puzzle, relative)
	if ours == theirs {
		return relative.CreatedAt > g.CreatedAt || relative.CreatedAt == g.CreatedAt && relative.ID > g.ID
	}
	return strings.HasPrefix(theirs, ours)
}

// latestSplit returns the later of a game and a relative whose line parts from its own, or nil.
func (s *Service) latestSplit(ctx context.Context, live *LiveGame, recent []store.Game) (split *store.Game, err error) {
	g := live.Stored
	if g.Version == 0 {
		return split, nil
	}
	relatives, err := s.store.Relatives(ctx, g.Owner)
	known := lines{}
	for _, relative := range append(relatives, recent...) {
		if relative.ID == g.ID || relative.Family() != g.Family() || relative.Owner != g.Owner || relative.Ended {
			continue
		}
		if ours, theirs := known.of(live.Puzzle, g), known.of(live.Puzzle, &relative); strings.HasPrefix(ours, theirs) || strings.HasPrefix(theirs, ours) {
			continue
		}
		// A copy's id is longer than its original's, which decides between two of the same millisecond.
		if split = cmp.Or(split, g); cmp.Or(cmp.Compare(relative.CreatedAt, split.CreatedAt), cmp.Compare(relative.ID, split.ID)) > 0 {
			split = &relative
		}
	}
	return split, err
}
