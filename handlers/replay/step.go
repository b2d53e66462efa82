package replay

import (
	"cmp"
	"strconv"

	pages "github.com/hanoi/hanoi/views/replay"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/problem"
)

// replayView stands at the step that the address names, moved by the button pressed.
func replayView(c echo.Context, rods, last int) (pages.Replay, error) {
	step, err := strconv.Atoi(cmp.Or(c.FormValue("step"), "0"))
	if err != nil || step < 0 || step > last {
		return pages.Replay{}, problem.New(problem.Invalid, "replay.badStep", "last", last)
	}
	went := c.FormValue("go")
	if to, ok := map[string]int{"reset": 0, "back": max(step-1, 0), "forward": min(step+1, last), "end": last}[went]; ok {
		step = to
	}
	return pages.Replay{Rods: rods, Step: step, Went: went, Action: c.Request().URL.EscapedPath()}, nil
}
