package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/views"
)

const (
	guideTitle       = "Guide"
	guideDescription = "The rules of the Tower of Hanoi, how to solve it on three rods and on four, how it is scored, and the legend behind it."
)

func (s *server) guide(c echo.Context) error {
	return renderPage(c, http.StatusOK, views.GuidePage(s.page(c, guideTitle, guideDescription), levelViews(c.Request().Context())))
}
