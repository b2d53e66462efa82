package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

func (s *server) practice(c echo.Context) error { return s.withSetup(c, s.showGame) }

func (s *server) watch(c echo.Context) error { return s.withSetup(c, s.showSolution) }

// withSetup shows the puzzle that the address describes. A set-up form leads to
// an address that holds the position, so that it can be handed out.
func (s *server) withSetup(c echo.Context, show func(echo.Context, play.Puzzle) error) error {
	from := c.QueryParam("from")
	setup := play.Setup{Rods: c.QueryParam("rods"), Disks: c.QueryParam("disks"), Start: c.QueryParam("start"), Scramble: from == "scramble"}
	puzzle, err := play.PracticePuzzle(setup)
	if from == "position" && strings.TrimSpace(setup.Start) == "" {
		err = problem.UnkeyedField("start", "Enter a position: one digit for each disk, smallest first, such as 1213.")
	}
	if err != nil {
		form, status, err := formWith(c, err)
		if err != nil {
			return err
		}
		return renderPage(c, status, views.SetupPage(s.page(c, "Set up a puzzle", "Choose disks, rods and a start position."), c.Path(), form))
	}
	if from != "" {
		return seeOther(c, c.Path()+"?"+play.PositionQuery(puzzle.Rods, puzzle.Start))
	}
	return show(c, puzzle)
}

func setupForm(p play.Puzzle) views.Form {
	return views.Form{Values: url.Values{
		"rods": {strconv.Itoa(p.Rods)}, "disks": {strconv.Itoa(p.Start.Disks())}, "start": {string(p.Start)},
	}}
}

func (s *server) showSolution(c echo.Context, puzzle play.Puzzle) error {
	solver, err := game.NewSolver(puzzle.Puzzle)
	if err != nil {
		return err
	}
	title := fmt.Sprintf("Watch it solved: %s on %d rods", views.Count(puzzle.Start.Disks(), "disk"), puzzle.Rods)
	view := views.Watch{
		Page:   s.page(c, title, "A perfect Tower of Hanoi game, move by move, with the recursion behind it."),
		Puzzle: puzzleView(c.Request().Context(), puzzle), Setup: setupForm(puzzle),
	}
	view.Scripts = s.scripts["replay"]
	var moves []game.Move
	if plan, isTower := solver.Plan(puzzle.Start); isTower {
		view.Plan, moves = &plan, plan.Moves()
	} else {
		moves = solver.Solve(puzzle.Start)
	}
	if view.Replay, err = replayView(c, puzzle.Rods, views.SolutionFrames(puzzle.Start, moves)); err != nil {
		return err
	}
	view.Replay.Params = url.Values{"rods": {strconv.Itoa(puzzle.Rods)}, "start": {string(puzzle.Start)}}
	return renderPage(c, http.StatusOK, views.WatchPage(view))
}
