package play

import (
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/store"
)

// The values that use cases hand out. Their callers need not import the store.
type (
	// A Puzzle is all that follows from a puzzle's name.
	Puzzle = puzzle.Puzzle
	// A Result is how a game ended.
	Result = store.Result

	// An Entry is a player's row on a leaderboard.
	Entry = store.Entry
)

// ErrUnavailable wraps every failure of the database.
var ErrUnavailable = store.ErrUnavailable
