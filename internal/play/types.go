package play

import "github.com/hanoi/hanoi/internal/store"

// The stored values that use cases hand out, so that their callers need not import the store.
type (
	// A Result is how a game ended.
	Result = store.Result
	// A StoredGame is a log, with its owner and any result.
	StoredGame = store.Game
	// An Entry is a player's row on a leaderboard.
	Entry = store.Entry
)

// ErrUnavailable wraps every failure of the database.
var ErrUnavailable = store.ErrUnavailable
