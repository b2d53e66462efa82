package web

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
)

// WantsPart reports whether htmx sent the request.
func WantsPart(c echo.Context) bool { return c.Request().Header.Get("HX-Request") != "" }

// RenderPageOrPart gives htmx the part of a page that it asks to renew, and anyone else the whole.
func RenderPageOrPart(c echo.Context, page, part templ.Component) error {
	if WantsPart(c) {
		page = part
	}
	return RenderPage(c, http.StatusOK, page)
}

// StampOf names the state of a live part, for its polls to send back.
func StampOf(state ...any) string {
	hash := sha256.New()
	_ = json.NewEncoder(hash).Encode(state) // view models always encode
	return hex.EncodeToString(hash.Sum(nil)[:6])
}
