package handlers

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

func (s *server) practice(c echo.Context) error { return s.withSetup(c, s.showGame) }

// withSetup shows the puzzle that the address describes. A set-up form leads to
// an address that holds the position, so that it can be handed out.
func (s *server) withSetup(c echo.Context, show func(echo.Context, play.Puzzle) error) error {
	from := c.QueryParam("from")
	setup := play.Setup{Rods: c.QueryParam("rods"), Disks: c.QueryParam("disks"), Start: c.QueryParam("start"), Scramble: from == "scramble"}
	puzzle, err := play.PracticePuzzle(setup)
	if from == "position" && strings.TrimSpace(setup.Start) == "" {
		err = problem.InField("start", "setup.noPosition")
	}
	if err != nil {
		form, status, err := formWith(c, err)
		if err != nil {
			return err
		}
		return renderPage(c, status, views.SetupPage(s.page(c, say(c, "setup.title"), say(c, "setup.summary")), c.Path(), form))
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
