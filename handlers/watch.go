package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
)

func (s *server) watch(c echo.Context) error { return s.withSetup(c, s.showSolution) }

func (s *server) showSolution(c echo.Context, puzzle puzzle.Puzzle) error {
	ctx := c.Request().Context()
	solution, err := s.Play.Solve(puzzle)
	if err != nil {
		return err
	}
	title := say(c, "watch.title", "count", puzzle.Start.Disks(), "rods", puzzle.Rods)
	view := views.Watch{Page: s.page(c, title, say(c, "watch.about")), Puzzle: plainPuzzleView(ctx, puzzle), Setup: setupForm(puzzle)}
	view.Script, view.Plan, view.Trace = "replay", solution.Plan, solution.Trace
	if view.Replay, err = replayView(c, puzzle.Rods, len(solution.Moves)); err != nil {
		return err
	}
	view.Replay.Frames = views.NarrateSolution(ctx, puzzle.Start, solution.Moves)
	view.Replay.Params = url.Values{"rods": {strconv.Itoa(puzzle.Rods)}, "start": {string(puzzle.Start)}}
	if strings.EqualFold(c.QueryParam("view"), "projector") {
		view.Replay.Params.Set("view", "projector")
		view.Styles = append(view.Styles, "css/pages/watch-projector.css")
	}
	return renderPage(c, http.StatusOK, views.WatchPage(view))
}
