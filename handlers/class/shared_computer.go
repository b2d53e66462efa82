package class

import (
	"cmp"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) stillHere(c echo.Context) error {
	if !s.Accounts.IsIdlePupil(web.VisitorOf(c)) {
		return web.SeeOther(c, web.ReturnAddress(c))
	}
	page := s.Page(c, web.Say(c, "presence.title"), web.Say(c, "presence.why"))
	page.IdleAfter, page.StaysInClass = 0, true
	return web.RenderPage(c, http.StatusOK, views.StillHerePage(page, web.ReturnAddress(c)))
}

func (s *handler) confirmPresence(c echo.Context) error {
	if web.VisitorOf(c).PupilOf != 0 {
		if err := s.Accounts.NotePresence(c.Request().Context(), web.VisitorOf(c)); err != nil {
			return err
		}
		if err := web.SaveSession(c); err != nil {
			return err
		}
	}
	return web.SeeOther(c, web.ReturnAddress(c))
}

// turnOver stands in for every page of a pupil who is leaving.
func (s *handler) turnOver(c echo.Context) error {
	if !web.IsLeaving(c.Request(), web.VisitorOf(c)) {
		return web.SeeOther(c, "/")
	}
	page := s.AnonymousPage(web.Say(c, "presence.turnOver"), web.Say(c, "link.leaving"))
	page.Owner, page.GuestBoard = play.OwnerTag(web.VisitorOf(c).Session), s.GuestBoard(c)
	return web.RenderPage(c, http.StatusOK, views.TurnOverPage(page))
}

// handOver signs out whoever is at a shared computer, and leaves it ready for the next pupil.
// One that arrives late, when somebody else has signed in, signs nobody out.
func (s *handler) handOver(c echo.Context) error {
	if web.CheckPageOwner(c) != nil {
		return web.SeeOther(c, "/")
	}
	leaver := play.OwnerTag(web.VisitorOf(c).Session)
	code, err := s.Classes.Leave(c.Request().Context(), web.VisitorOf(c))
	if err != nil {
		return err
	}
	web.ExpireCookie(c.Response(), web.LeavingCookie+leaver)
	next := "/join"
	if code != "" {
		next = joinAddress(code)
	}
	return web.AfterSignOut(c, cmp.Or(web.LocalAddress(c.FormValue("next")), next))
}
