package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// A router gives each kind of route its middleware.
type router struct {
	echo                      *echo.Echo
	limit, visitor, allowance echo.MiddlewareFunc
}

// get is for a reply that is the same for every visitor.
func (r router) get(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
}

func (r router) page(path string, h echo.HandlerFunc) { r.get(path, h, r.limit, r.visitor) }

func (r router) form(path string, h echo.HandlerFunc) {
	r.echo.POST(path, h, r.limit, readForm, r.visitor, r.allowance)
}

func (s *server) route(e *echo.Echo) {
	r := router{echo: e, limit: limitRate(s.RequestsPerSecond, s.sessions.address), visitor: s.withVisitor, allowance: s.withAllowance}

	r.get("/healthz", alive)
	r.get("/readyz", s.ready)
	r.get("/static/:hash/*", s.asset)
	r.get("/favicon.ico", s.favicon)
	r.get("/manifest.webmanifest", s.manifest)
	r.get("/sw.js", s.serviceWorker)
	r.get("/offline/:page", s.offlinePage, r.limit)

	r.page("/", s.home)
	r.page("/play", s.home)
	r.page("/play/:level", s.level)
	r.page("/daily", s.daily)
	r.page("/daily/:day", s.daily)
	r.page("/practice", s.practice)
	r.form("/play", s.press)
	r.form("/sync", s.sync)

	r.page("/watch", s.watch)
	r.page("/games/:id", s.review)
	r.page("/leaderboard", s.leaderboard)
	r.page("/leaderboard/:level", s.leaderboard)
	r.page("/guide", s.guide)

	for path, door := range s.entrances() {
		r.page(path, s.showEntrance(door))
		r.form(path, s.enter(door))
	}
	r.form("/signout", s.signOut)
	r.page("/me", signedIn(s.me))
	r.page("/me/export.csv", signedIn(s.exportCSV))
	r.page("/me/export.json", signedIn(s.exportJSON))
	r.page("/account", signedIn(s.account))
	r.form("/account/password", signedIn(s.changePassword))
	r.form("/account/recovery-code", signedIn(s.replaceRecoveryCode))
	r.form("/account/delete", signedIn(s.deleteAccount))
}
