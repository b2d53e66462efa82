package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *server) watch(c echo.Context) error { return s.withSetup(c, s.showSolution) }

func (s *server) showSolution(c echo.Context, puzzle play.Puzzle) error {
	ctx := c.Request().Context()
	solver, err := game.NewSolver(puzzle.Puzzle)
	if err != nil {
		return err
	}
	title := say(c, "watch.title", "count", puzzle.Start.Disks(), "rods", puzzle.Rods)
	view := views.Watch{Page: s.page(c, title, say(c, "watch.about")), Puzzle: puzzleView(ctx, puzzle), Setup: setupForm(puzzle)}
	view.Scripts = s.scripts["replay"]
	var moves []game.Move
	if plan, isTower := solver.Plan(puzzle.Start); isTower {
		view.Plan, moves = &plan, plan.Moves()
	} else {
		moves = solver.Solve(puzzle.Start)
	}
	if view.Replay, err = replayView(c, puzzle.Rods, len(moves)); err != nil {
		return err
	}
	view.Replay.Frames = views.NarrateSolution(ctx, puzzle.Start, moves)
	view.Replay.Params = url.Values{"rods": {strconv.Itoa(puzzle.Rods)}, "start": {string(puzzle.Start)}}
	if strings.EqualFold(c.QueryParam("view"), "projector") {
		view.Replay.Params.Set("view", "projector")
		view.Styles = append(view.Styles, "css/pages/watch-projector.css")
	}
	return renderPage(c, http.StatusOK, views.WatchPage(view))
}
