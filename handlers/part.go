package handlers

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

func wantsPart(c echo.Context) bool { return c.Request().Header.Get("HX-Request") != "" }

// renderPageOrPart gives htmx the part of a page that it asks to renew, and anyone else the whole.
func renderPageOrPart(c echo.Context, page, part templ.Component) error {
	if wantsPart(c) {
		page = part
	}
	return renderPage(c, http.StatusOK, page)
}
