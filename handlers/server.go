// Package handlers is the HTTP face of the game: routes, middleware and the
// session store. It is the only importer of Echo and gorilla, and is exported
// for cmd/hanoi alone.
package handlers

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"github.com/prometheus/client_golang/prometheus"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/static"
)

// Config is what the handlers need from the program.
type Config struct {
	Play     *play.Service
	Accounts *account.Service
	Ready    func(context.Context) error // checks the database
	Log      *slog.Logger
	Metrics  prometheus.Registerer

	PublicURL         *url.URL // nil if the site has none
	TrustedProxies    []*net.IPNet
	RequestsPerSecond int // from one address
}

type server struct {
	Config
	sessions *sessionStore
	assets   *static.Assets
	scripts  map[string][]string // by entry module
	offline  offlineKit
}

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	assets, err := static.Load()
	if err != nil {
		return nil, err
	}
	e := echo.New()
	e.IPExtractor = ipExtractor(config.TrustedProxies)
	s := &server{Config: config, assets: assets, scripts: map[string][]string{}}
	s.sessions = &sessionStore{accounts: config.Accounts, secure: s.isHTTPS(), address: networkOf(e.IPExtractor)}
	for _, entry := range []string{"site", "play", "shell", "daily", "replay"} {
		s.scripts[entry] = assets.Modules("js/" + entry + ".js")
	}
	if s.offline, err = s.packOfflineKit(); err != nil {
		return nil, err
	}
	sameOrigin, err := s.sameOriginOnly()
	if err != nil {
		return nil, err
	}
	e.HTTPErrorHandler = s.handleError
	e.Pre(middleware.RemoveTrailingSlash(), lowerPath)
	e.Use(s.observe(), recoverPanics(), s.commonHeaders, sameOrigin)
	s.route(e)
	return e, nil
}

func (s *server) isHTTPS() bool { return s.PublicURL != nil && s.PublicURL.Scheme == "https" }

func (s *server) route(e *echo.Echo) {
	get := func(path string, h echo.HandlerFunc, m ...echo.MiddlewareFunc) {
		e.Match([]string{http.MethodGet, http.MethodHead}, path, h, m...)
	}
	get("/healthz", alive)
	get("/readyz", s.ready)
	get("/static/:hash/*", s.asset)
	get("/favicon.ico", s.favicon)
	get("/manifest.webmanifest", s.manifest)
	get("/sw.js", s.serviceWorker)

	limit := limitRate(s.RequestsPerSecond, s.sessions.address)
	page := func(path string, h echo.HandlerFunc) { get(path, h, limit, s.withVisitor) }
	form := func(path string, h echo.HandlerFunc) { e.POST(path, h, limit, readForm, s.withVisitor) }

	get("/offline/:page", s.offlinePage, limit)
	page("/", s.home)
	page("/play", s.home)
	page("/play/:level", s.level)
	page("/daily", s.daily)
	page("/daily/:day", s.daily)
	page("/practice", s.practice)
	form("/play", s.press)
	form("/sync", s.sync)

	page("/watch", s.watch)
	page("/games/:id", s.review)
	page("/leaderboard", s.leaderboard)
	page("/leaderboard/:level", s.leaderboard)
	page("/guide", s.guide)

	for path, door := range s.entrances() {
		page(path, s.showEntrance(door))
		form(path, s.enter(door))
	}
	form("/signout", s.signOut)
	page("/me", signedIn(s.me))
	page("/me/export.csv", signedIn(s.exportCSV))
	page("/me/export.json", signedIn(s.exportJSON))
	page("/account", signedIn(s.account))
	form("/account/password", signedIn(s.changePassword))
	form("/account/recovery-code", signedIn(s.replaceRecoveryCode))
	form("/account/delete", signedIn(s.deleteAccount))
}
