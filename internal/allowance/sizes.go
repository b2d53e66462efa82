package allowance

import "github.com/hanoi/hanoi/internal/store"

// About how many bytes a row takes with its indexes, between SQLite's size and PostgreSQL's.
const (
	SessionSize = 250
	PlayerSize  = 1500 // with the leaderboard entries that a player goes on to make

	gameRow = 380
)

// GameSize returns about how many bytes a game takes, leaving out times that have moved to rows of their own.
func GameSize(g *store.Game) int {
	// The id and the puzzle's name are in indexes too, and rows of times have ids and headers.
	return gameRow + 3*(len(g.ID)+len(g.Puzzle)) + len(g.Log) + len(g.RecentGaps)*5/4
}
