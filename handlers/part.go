package handlers

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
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

// stampOf names the state of a live part, for its polls to send back.
func stampOf(state ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(state) // view models always encode
	return hex.EncodeToString(hash.Sum(nil)[:6])
}
