package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// A router gives each kind of route its middleware.
type router struct {
	echo                                          *echo.Echo
	limit, language, visitor, presence, allowance echo.MiddlewareFunc
}

// get is for a reply that is the same for every visitor.
func (r router) get(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
	r.echo.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
}

func (r router) page(path string, h echo.HandlerFunc) {
	r.get(path, h, r.limit, r.language, r.visitor, r.presence, mayTellNews)
}

func (r router) form(path string, h echo.HandlerFunc) {
	r.echo.POST(path, h, r.limit, readForm, r.visitor, r.presence, r.allowance)
}

func (s *server) route(e *echo.Echo) {
	r := router{
		echo: e, limit: limitRate(s.RequestsPerSecond, s.sessions.address),
		language: s.followLinkedLanguage, visitor: s.withVisitor, presence: s.checkPresence, allowance: s.withAllowance,
	}

	r.get("/healthz", alive)
	r.get("/readyz", s.ready)
	r.get("/static/:hash/*", s.asset)
	r.get("/favicon.ico", s.favicon)
	r.get("/apple-touch-icon.png", s.touchIcon)
	r.get("/manifest.webmanifest", s.manifest)
	r.get("/sw.js", s.serviceWorker)
	r.get("/card.png", s.siteCard, r.limit)
	r.get("/games/:id/card.png", s.gameCard, r.limit, r.visitor)
	r.get("/offline/:page", s.offlinePage, r.limit)
	r.get("/language/:code", s.switchLanguage, r.limit)

	r.page("/", s.home)
	r.page("/play", s.home)
	r.page("/play/:level", s.level)
	r.page("/towers", s.towers)
	r.page("/daily", s.daily)
	r.page("/daily/:day", s.daily)
	r.page("/practice", s.practice)
	r.page("/learn", s.learn)
	r.page("/learn/:number", s.lesson)
	r.form("/play", s.press)
	r.form("/sync", s.sync)
	r.page("/sync/games", s.gamesInReach)

	r.page("/watch", s.watch)
	r.page("/games/:id", s.review)
	r.page("/leaderboard", s.leaderboard)
	r.page("/leaderboard/:level", s.leaderboard)
	r.page("/guide", s.guide)

	r.page("/me", s.me)
	r.form("/me/discard", s.discard)
	r.page("/me/export.csv", s.exportOrExplain(s.exportCSV))
	r.page("/me/export.json", s.exportOrExplain(s.exportJSON))

	s.routeSignIn(r)
	s.routeAccount(r)
	s.routeGuestGames(r)
	s.routeClasses(r)
	s.routeAdmin(r)
	s.routeCheck(r)
}
