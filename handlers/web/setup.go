package web

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
)

// WithSetup shows the puzzle that the address describes. A set-up form leads to
// an address that holds the position, so that it can be handed out.
func (s *Site) WithSetup(c echo.Context, show func(echo.Context, puzzle.Puzzle) error) error {
	from := c.QueryParam("from")
	setup := puzzle.Setup{Rods: c.QueryParam("rods"), Disks: c.QueryParam("disks"), Start: c.QueryParam("start"), Scramble: from == "scramble"}
	puzzle, err := puzzle.Practice(setup)
	if from == "position" && strings.TrimSpace(setup.Start) == "" {
		err = problem.InField("start", "setup.noPosition")
	}
	if err != nil {
		form, status, err := FormWith(c, err)
		if err != nil {
			return err
		}
		return RenderPage(c, status, views.SetupPage(s.Page(c, Say(c, "setup.title"), Say(c, "setup.summary")), c.Path(), form))
	}
	if from != "" {
		return SeeOther(c, paths.Position(c.Path(), puzzle.Rods, puzzle.Start))
	}
	return show(c, puzzle)
}

// SetupForm fills in the form that chooses a puzzle's rods, disks and start.
func SetupForm(p puzzle.Puzzle) views.Form {
	return views.Form{Values: url.Values{
		"rods": {strconv.Itoa(p.Rods)}, "disks": {strconv.Itoa(p.Start.Disks())}, "start": {string(p.Start)},
	}}
}
