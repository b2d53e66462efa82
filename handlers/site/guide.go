package site

import (
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/site"

	"github.com/labstack/echo/v4"
)

func (s *handler) guide(c echo.Context) error {
	page := s.Page(c, web.Say(c, "site.guide"), web.Say(c, "guide.summary"))
	return web.RenderPage(c, http.StatusOK, pages.GuidePage(page, web.LevelViews(c.Request().Context())))
}
