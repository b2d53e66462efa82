package play

import (
	"cmp"
	"net/http"
	"path"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
	pages "github.com/hanoi/hanoi/views/play"
)

// openRoom also serves the header, whose page may have set no cookie.
func (s *handler) openRoom(c echo.Context) error {
	if err := s.Accounts.Admit(c.Request().Context(), web.VisitorOf(c)); err != nil {
		return err
	}
	id, err := s.Play.OpenRoom(c.Request().Context(), web.VisitorOf(c).Session)
	if err = cmp.Or(err, web.KeepSession(c)); err != nil {
		return err
	}
	return web.SeeOther(c, paths.Room(id))
}

// roomForm carries an action out, and leads back to the page that it came from unless the action has answered.
func (s *handler) roomForm(act func(c echo.Context, roomID string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := web.CheckPageOwner(c); err != nil {
			return err
		}
		if err := act(c, c.Param("id")); err != nil || c.Response().Committed {
			return s.explain(c, err)
		}
		back := paths.Room(c.Param("id"))
		if c.FormValue("page") == pages.OnWall {
			back += "/wall"
		}
		// A fragment takes the focus, and so a screen reader, to what has changed.
		switch path.Base(c.Path()) {
		case "settings":
			back += "#room-settings"
		case "join", "end":
			back += "#race-status"
		case "start":
			if c.FormValue("early") != "" {
				back += "?early=1"
			}
		}
		return web.SeeOther(c, back)
	}
}

func (s *handler) joinRoom(c echo.Context, id string) error {
	if err := s.admit(c); err != nil {
		return err
	}
	return s.Play.JoinRoom(c.Request().Context(), web.VisitorOf(c).Session, id)
}

func (s *handler) leaveRoom(c echo.Context, id string) error {
	visitor := web.VisitorOf(c)
	switch err := s.Play.LeaveRoom(c.Request().Context(), visitor.Session, id); {
	case err != nil:
		return err
	case web.WantsPart(c):
		return web.Render(c, http.StatusOK, views.RaceInvitation("", play.OwnerTag(visitor.Session)))
	case visitor.PupilOf != 0:
		return web.SeeOther(c, paths.Class(visitor.PupilOf))
	}
	return web.SeeOther(c, "/race")
}

func (s *handler) startRound(c echo.Context, id string) error {
	return s.Play.StartRound(c.Request().Context(), web.VisitorOf(c).Session, id, shownRound(c))
}

func (s *handler) endRound(c echo.Context, id string) error {
	return s.Play.EndRound(c.Request().Context(), web.VisitorOf(c).Session, id, shownRound(c))
}

func (s *handler) changeRoom(c echo.Context, id string) error {
	ctx, session := c.Request().Context(), web.VisitorOf(c).Session
	if seat, err := strconv.ParseInt(c.FormValue("remove"), 10, 64); err == nil {
		return s.Play.RemoveRacer(ctx, session, id, seat)
	}
	if open := c.FormValue("open"); open != "" {
		return s.Play.CloseRoom(ctx, session, id, open == "0")
	}
	return s.Play.ChooseForRoom(ctx, session, id, c.FormValue("puzzle"))
}
