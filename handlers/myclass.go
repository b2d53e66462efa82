package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

// myClass is a class's page for one of its pupils.
func (s *server) myClass(c echo.Context, m class.Member) error {
	ctx := c.Request().Context()
	progress, err := m.Progress(ctx)
	if err != nil {
		return err
	}
	view := views.MyClass{
		Page: s.page(c, m.Class.Name, say(c, "class.tasks")), Name: m.Class.Name, Href: play.ClassAddress(m.Class.ID),
		Pupil: pupilView(m.Pupil), CodeForm: s.codeFormAddress(c), IsNew: c.QueryParam("joined") != "", Archived: m.Class.Archived,
		Tasks: taskViews(ctx, progress.Tasks), Cells: cellViews(progress.Rows[0]),
	}
	if wantsPart(c) {
		return renderPage(c, http.StatusOK, views.MyTasksFragment(view))
	}
	if m.Class.HidesPar {
		view.OnlyClass = view.Href
	}

	standings, err := m.Standings(ctx)
	if err != nil {
		return err
	}
	view.Standings = standingViews(standings, m.Pupil.ID)
	return renderPage(c, http.StatusOK, views.MyClassPage(view))
}
