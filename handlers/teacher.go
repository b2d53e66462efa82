package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/views"
)

// classView is the frame of any page of a class's teacher.
func (s *server) classView(c echo.Context, t class.Teacher, title string) views.Class {
	rules := t.Class.ClassRules
	return views.Class{
		Page: s.page(c, title, say(c, "class.about")), Name: t.Class.Name, Href: paths.Class(t.Class.ID),
		Invitation: s.invitation(c, t.Class), Archived: t.Class.Archived,
		HidesPar: rules.HidesPar, NoHints: rules.NoHints, NoClock: rules.NoClock, HasLeaderboard: t.Class.HasLeaderboard,
	}
}

// teacherPage also answers the roster's polls, with nothing while it is unchanged.
func (s *server) teacherPage(c echo.Context, t class.Teacher) error {
	if !wantsPart(c) {
		return s.showTeacherPage(c, t, http.StatusOK, views.Form{})
	}
	stamp, err := t.Stamp(c.Request().Context())
	if err != nil {
		return err
	}
	if stamp == c.QueryParam("seen") {
		return c.NoContent(http.StatusNoContent)
	}
	roster, err := s.rosterView(c, t, stamp)
	if err != nil {
		return err
	}
	return renderLongPage(c, http.StatusOK, views.RosterFragment(roster))
}

func (s *server) showTeacherPage(c echo.Context, t class.Teacher, status int, typed views.Form) error {
	ctx := c.Request().Context()
	if err := t.Arrive(ctx); err != nil {
		return err
	}
	stamp, err := t.Stamp(ctx) // before the roster, so that a change between the two is fetched again
	if err != nil {
		return err
	}
	view := views.Teaching{Class: s.classView(c, t, t.Class.Name), Form: typed, Choices: taskChoices(ctx), Focus: c.QueryParam("focus"), KeptUntil: t.KeptUntil()}
	if view.Roster, err = s.rosterView(c, t, stamp); err != nil {
		return err
	}
	return renderLongPage(c, status, views.TeachingPage(view))
}

// afterClassForm goes back to the control that was used, or shows what was wrong.
func (s *server) afterClassForm(c echo.Context, t class.Teacher, focus string, err error) error {
	if err == nil {
		return seeOther(c, paths.With(paths.Class(t.Class.ID), url.Values{"focus": {focus}}))
	}
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	return s.showTeacherPage(c, t, status, typed)
}

// classSwitches are set by a form field of the same name: 1 for on, and 0 for off.
var classSwitches = map[string]func(c *class.Class, on bool){
	"open":        func(c *class.Class, on bool) { c.Closed = !on },
	"archived":    func(c *class.Class, on bool) { c.Archived = on },
	"hide-par":    func(c *class.Class, on bool) { c.HidesPar = on },
	"hints":       func(c *class.Class, on bool) { c.NoHints = !on },
	"clock":       func(c *class.Class, on bool) { c.NoClock = !on },
	"leaderboard": func(c *class.Class, on bool) { c.HasLeaderboard = on },
	"reveal-par":  func(c *class.Class, on bool) { c.RevealsPar = on },
}

func (s *server) changeClass(c echo.Context, t class.Teacher) error {
	sent, focus := map[string]bool{}, ""
	for name := range classSwitches {
		if value := c.FormValue(name); value != "" {
			sent[name], focus = value != "0", name
		}
	}
	err := t.Change(c.Request().Context(), func(changed *class.Class) {
		for name, on := range sent {
			classSwitches[name](changed, on)
		}
	})
	switch address := paths.Class(t.Class.ID); {
	case err == nil && c.FormValue("from") == "projector":
		return seeOther(c, address+"/projector#reveal-par")
	case err == nil && focus == "reveal-par": // in a live part, autofocus would take the focus at every swap
		return seeOther(c, address+"#reveal-par")
	}
	return s.afterClassForm(c, t, focus, err)
}

func (s *server) replaceClassCode(c echo.Context, t class.Teacher) error {
	return s.afterClassForm(c, t, "new-code", t.ReplaceCode(c.Request().Context(), c.FormValue("code")))
}

func (s *server) renameClass(c echo.Context, t class.Teacher) error {
	return s.afterClassForm(c, t, "", t.Rename(c.Request().Context(), c.FormValue("name")))
}

// confirm asks before something that cannot be undone.
func (s *server) confirm(c echo.Context, t class.Teacher, question, effect, submit string) error {
	return renderPage(c, http.StatusOK, views.ConfirmationPage(views.Confirmation{
		Page: s.page(c, question, effect), Effect: effect, Submit: submit, Back: paths.Class(t.Class.ID),
	}))
}

func (s *server) askToDeleteClass(c echo.Context, t class.Teacher) error {
	return s.confirm(c, t, say(c, "class.deleteQuestion", "class", t.Class.Name), say(c, "class.deleteEffect"), say(c, "class.delete"))
}

func (s *server) deleteClass(c echo.Context, t class.Teacher) error {
	if err := t.Delete(c.Request().Context()); err != nil {
		return err
	}
	return seeOther(c, "/classes")
}
