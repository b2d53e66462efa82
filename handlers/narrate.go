package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// What a plain form did, as told to the page that it redirects to.
const (
	didHint    = "hint"
	didBoard   = "board"
	didTime    = "time"
	didRestart = "restart"
	didAsk     = "ask"
	didNothing = "stale"
)

// lastEvent is what the plain form that led to a page did to its game, if it was an input.
func lastEvent(c echo.Context, live *play.LiveGame) (game.Event, bool) {
	since, err := strconv.Atoi(c.QueryParam("since"))
	if err != nil {
		return game.Event{}, false
	}
	return live.LastEvent(since)
}

// narrate does for a plain form what the page's script does for itself: it says
// what happened. It says nothing that the game on show does not bear out.
func narrate(c echo.Context, view views.Play, live *play.LiveGame) string {
	ctx, policy := c.Request().Context(), view.Puzzle.Policy
	switch did := c.QueryParam("did"); {
	case did == didHint && !policy.Hints:
		return say(c, "task.noHints")
	case did == didHint && view.Hint != nil:
		return view.Advise(ctx)
	case did == didBoard:
		return view.Read(ctx)
	case did == didTime && !policy.Clock:
		return say(c, "game.noClock")
	case did == didTime:
		return say(c, "game.time", "time", words.Duration(view.Elapsed))
	case did == didRestart && policy.Rewinds && view.Position == live.Puzzle.Start:
		return say(c, "daily.rewound")
	case did == didRestart && live.Stored.Log == "":
		return say(c, "game.restarted")
	case view.Confirming:
		return say(c, "game.restartQuestion", "count", view.Moves)
	case did == didNothing:
		return say(c, "sync.stalePage")
	case view.Result != nil && c.QueryParams().Has("since"):
		return view.AnnounceWin(ctx)
	}
	if event, ok := lastEvent(c, live); ok {
		return view.Describe(ctx, event)
	}
	return ""
}
