package web

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// The two answers to "Is it still you?".
const (
	StillHerePath = "/still-here"
	NotYouPath    = "/not-you"
)

// A Router gives each kind of route its middleware.
type Router struct {
	Echo                                          *echo.Echo
	Limit, Language, Visitor, Presence, Allowance echo.MiddlewareFunc
}

// Get is for a reply that is the same for every visitor.
func (r Router) Get(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
	r.Echo.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
}

// Page adds a GET route that knows its visitor.
func (r Router) Page(path string, h echo.HandlerFunc) {
	r.Get(path, h, r.Limit, r.Language, r.Visitor, r.Presence, mayTellNews)
}

// Form adds a POST route that knows its visitor.
func (r Router) Form(path string, h echo.HandlerFunc) {
	r.Echo.POST(path, h, r.Limit, ReadForm, r.Visitor, r.Presence, r.Allowance)
}
