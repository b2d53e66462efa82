package handlers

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

func (s *server) practice(c echo.Context) error { return s.withSetup(c, s.showGame) }

// withSetup shows the puzzle that the address describes. A set-up form leads to
// an address that holds the position, so that it can be handed out.
func (s *server) withSetup(c echo.Context, show func(echo.Context, puzzle.Puzzle) error) error {
	from := c.QueryParam("from")
	setup := puzzle.Setup{Rods: c.QueryParam("rods"), Disks: c.QueryParam("disks"), Start: c.QueryParam("start"), Scramble: from == "scramble"}
	puzzle, err := puzzle.Practice(setup)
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
		return seeOther(c, paths.Position(c.Path(), puzzle.Rods, puzzle.Start))
	}
	return show(c, puzzle)
}

func setupForm(p puzzle.Puzzle) views.Form {
	return views.Form{Values: url.Values{
		"rods": {strconv.Itoa(p.Rods)}, "disks": {strconv.Itoa(p.Start.Disks())}, "start": {string(p.Start)},
	}}
}

func (s *server) practiceMode(c echo.Context, shown onShow) (views.Mode, error) {
	p, from := shown.board.Puzzle, shown.board.Position
	if shown.Game.Won() {
		from = shown.Puzzle.Start
	}
	return views.PracticeMode(views.Practice{
		Title: p.Title, Link: s.origin(c) + p.Href, WatchFromHere: paths.Solution(p.Rods, from), Distance: shown.board.Distance,
		Setup: setupForm(shown.Puzzle), EditorScript: s.assetURL("js/modes/practice-editor.js"), Settings: shown.settings,
	}), nil
}
