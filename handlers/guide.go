package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/views"
)

func (s *server) guide(c echo.Context) error {
	page := s.page(c, say(c, "site.guide"), say(c, "guide.summary"))
	return renderPage(c, http.StatusOK, views.GuidePage(page, levelViews(c.Request().Context())))
}
