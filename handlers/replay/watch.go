package replay

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/replay"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/puzzle"
)

func (s *handler) watch(c echo.Context) error { return s.WithSetup(c, s.showSolution) }

func (s *handler) showSolution(c echo.Context, puzzle puzzle.Puzzle) error {
	ctx := c.Request().Context()
	solution, err := s.Play.Solve(puzzle)
	if err != nil {
		return err
	}
	title := web.Say(c, "watch.title", "count", puzzle.Start.Disks(), "rods", puzzle.Rods)
	view := pages.Watch{Page: s.Page(c, title, web.Say(c, "watch.about")), Puzzle: web.PlainPuzzleView(ctx, puzzle), Setup: web.SetupForm(puzzle)}
	view.Script, view.Plan, view.Trace = "replay", solution.Plan, solution.Trace
	if view.Replay, err = replayView(c, puzzle.Rods, len(solution.Moves)); err != nil {
		return err
	}
	view.Replay.Frames = pages.NarrateSolution(ctx, puzzle.Start, solution.Moves)
	view.Replay.Params = url.Values{"rods": {strconv.Itoa(puzzle.Rods)}, "start": {string(puzzle.Start)}}
	if strings.EqualFold(c.QueryParam("view"), "projector") {
		view.Replay.Params.Set("view", "projector")
		view.Styles = append(view.Styles, "css/pages/watch-projector.css")
	}
	return web.RenderPage(c, http.StatusOK, pages.WatchPage(view))
}
