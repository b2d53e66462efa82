package play

import (
	"context"

	"github.com/hanoi/hanoi/internal/store"
)

// A Preview is what anyone who holds a replay's link may see of it, whatever they have solved.
type Preview struct {
	Result    // empty while Locked
	Puzzle    Puzzle
	Locked    bool
	IsPrivate bool // no cache may keep it for others
}

// Preview returns what a replay's link unfurls with.
func (s *Service) Preview(ctx context.Context, session store.Session, replayID string) (preview Preview, err error) {
	replay, err := s.replay(ctx, session, replayID)
	if err != nil {
		return preview, err
	}
	puzzle, err := s.Puzzle(ctx, replay.Puzzle)
	preview = s.PreviewOf(puzzle.seenBy(session), replay.Result)
	preview.IsPrivate = replay.IsPrivate
	return preview, err
}

// PreviewOf is Preview for a result at hand.
func (s *Service) PreviewOf(puzzle Puzzle, result Result) Preview {
	if puzzle.CountsFirstFinish() && !puzzle.IsClosedAt(s.now()) {
		return Preview{Puzzle: puzzle, Locked: true}
	}
	return Preview{Result: result, Puzzle: puzzle}
}
