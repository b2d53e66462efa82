package class

import (
	"context"

	"github.com/hanoi/hanoi/internal/words"
)

// A Cell is one pupil's work on one task.
type Cell struct {
	State, Stuck       string // as package class names them
	Moves              int
	Ms                 int64
	Tries, HintedTries int
	Assisted           bool
	ReplayID           string // once it is done
}

func isStuck(c Cell) bool { return c.Stuck != "" }

func (c Cell) progress(ctx context.Context) string {
	progress := words.Of("roster.state."+c.State, "count", c.Moves)
	if c.State == "done" && c.Assisted {
		return say(ctx, "roster.withHints", "progress", progress)
	}
	return progress.In(ctx)
}

func (c Cell) tries(ctx context.Context) string {
	if c.HintedTries == 0 {
		return say(ctx, "roster.tries", "count", c.Tries)
	}
	return say(ctx, "roster.hintedTries", "count", c.Tries, "hinted", c.HintedTries)
}

func (c Cell) replay(row RosterRow, task Task) string {
	if c.ReplayID != "" {
		return "/games/" + c.ReplayID
	}
	return row.Href + "/tasks/" + task.ID + "?go=end"
}
