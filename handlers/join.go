package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/views"
)

func (s *server) codeForm(c echo.Context) error {
	return s.showCodeForm(c, http.StatusOK, views.Form{})
}

func (s *server) showCodeForm(c echo.Context, status int, typed views.Form) error {
	if err := keepSession(c); err != nil {
		return err
	}
	page := s.formPage(c, "join.title", "join.codeHelp", typed)
	page.Here = "/join"
	return renderPage(c, status, views.CodePage(page, typed))
}

func (s *server) showCodeProblem(c echo.Context, err error) error {
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	if code := c.Param("code"); code != "" {
		typed.Values.Set("code", code)
	}
	return s.showCodeForm(c, status, typed)
}

func (s *server) enterCode(c echo.Context) error {
	if err := checkCookie(c); err != nil {
		return s.showCodeProblem(c, err)
	}
	entry, err := s.Classes.Enter(c.Request().Context(), visitorOf(c), c.FormValue("code"))
	if err != nil {
		return s.showCodeProblem(c, err)
	}
	if entry.ClassCode != "" {
		return seeOther(c, joinAddress(entry.ClassCode))
	}
	if err := saveSession(c); err != nil {
		return err
	}
	return seeOther(c, paths.Class(entry.ClassID))
}

func (s *server) joinForm(c echo.Context) error {
	to, err := s.Classes.Invitation(c.Request().Context(), visitorOf(c), c.Param("code"))
	if err != nil {
		return s.showCodeProblem(c, err)
	}
	return s.showJoinForm(c, to, http.StatusOK, views.Form{})
}

func (s *server) showJoinForm(c echo.Context, to class.Invitation, status int, typed views.Form) error {
	if err := keepSession(c); err != nil {
		return err
	}
	view := views.Joining{
		Page: s.formPage(c, "join.title", "join.nicknameHelp", typed), Form: typed, Name: to.Name, Href: paths.Class(to.ID),
		Closed: !to.IsOpen(), IsTeacher: to.IsTeacher, Joined: to.Joined,
	}
	view.Here = joinAddress(to.Code)
	if to.HidesPar && !to.IsTeacher {
		view.MyClass, view.StaysInClass = view.Here, true
	}
	c.Response().Header().Set("X-Robots-Tag", "noindex")
	return renderPage(c, status, views.JoinPage(view))
}

func (s *server) join(c echo.Context) error {
	ctx := c.Request().Context()
	to, err := s.Classes.Invitation(ctx, visitorOf(c), c.Param("code"))
	if err != nil {
		return s.showCodeProblem(c, err)
	}
	var classID int64
	if err = checkCookie(c); err == nil {
		classID, err = s.Classes.Join(ctx, visitorOf(c), to, c.FormValue("name"))
	}
	if err != nil {
		typed, status, err := formWith(c, err)
		if err != nil {
			return err
		}
		return s.showJoinForm(c, to, status, typed)
	}
	if err := saveSession(c); err != nil {
		return err
	}
	return seeOther(c, paths.Class(classID)+"?joined=1")
}
