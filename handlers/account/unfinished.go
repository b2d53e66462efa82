package account

import (
	"net/url"
	"time"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

// unfinishedList is the part of the visitor's own page that has Continue and Discard.
func (s *handler) unfinishedList(c echo.Context) (list views.Unfinished, err error) {
	ctx, session := c.Request().Context(), web.VisitorOf(c).Session
	games, err := s.Play.Unfinished(ctx, session)
	if err != nil {
		return list, err
	}
	list = views.Unfinished{Owner: play.OwnerTag(session), Most: play.MaxUnfinished, Days: int(play.UnfinishedLife / (24 * time.Hour))}
	for _, live := range games {
		list.Games = append(list.Games, s.UnfinishedView(ctx, live))
	}
	ended, found, err := s.Play.IsEnded(ctx, session, c.QueryParam("discarded"))
	if found {
		list.Discarded, list.WentOn, list.AnsweredAt = ended, !ended, s.Play.Now().UnixMilli()
	}
	return list, err
}

func (s *handler) discard(c echo.Context) error {
	ref, err := web.GameRef(c)
	if err != nil {
		return err
	}
	if s.IsSecondClick(c.FormValue("answered")) {
		return web.SeeOther(c, "/me#unfinished")
	}
	if err := s.Play.Discard(c.Request().Context(), web.VisitorOf(c).Session, ref); err != nil {
		return err
	}
	return web.SeeOther(c, paths.With("/me", url.Values{"discarded": {ref.ID}}))
}
