package allowance

import "github.com/hanoi/hanoi/internal/store"

// About how many bytes a row takes with its indexes, between SQLite's size and PostgreSQL's.
const (
	SessionSize = 250
	PlayerSize  = 1500 // with the leaderboard entries that a player goes on to make
	ClassSize   = 250  // or a task, or a place in a class

	gameRow = 380
)

// Growth returns about how many bytes it takes to store a game that was read as before.
func Growth(before, after *store.Game) int {
	// Older times move to rows of their own, with ids and headers.
	bytes := len(after.Log) - len(before.Log) + (len(after.RecentGaps)-len(before.RecentGaps))*5/4
	if before.Version == 0 {
		bytes += gameRow + 3*(len(after.ID)+len(after.Puzzle)) // which are in indexes too
	}
	return bytes
}
