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
	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/static"
)

// Config is what the handlers need from the program.
type Config struct {
	Play     *play.Service
	Accounts *account.Service
	Classes  *class.Service
	Ready    func(context.Context) error // checks the database
	Log      *slog.Logger
	Metrics  prometheus.Registerer

	SiteName     string // in place of the game's own, if not empty
	SignUpClosed bool

	PublicURL         *url.URL // nil if the site has none
	TrustedProxies    []*net.IPNet
	RequestsPerSecond int                // from one address
	Allowance         *allowance.Limiter // of storage; nil for no limit
}

type server struct {
	Config
	sessions *sessionStore
	assets   *static.Assets

	release string
}

// New returns the whole site.
func New(config Config) (http.Handler, error) {
	assets, err := static.Load()
	if err != nil {
		return nil, err
	}
	e := echo.New()
	e.IPExtractor = ipExtractor(config.TrustedProxies, config.Log)
	s := &server{Config: config, assets: assets}
	s.sessions = &sessionStore{accounts: config.Accounts, secure: s.cameByHTTPS, address: networkOf(e.IPExtractor)}
	if s.release, err = s.identifyRelease(); err != nil {
		return nil, err
	}
	sameOrigin, err := s.sameOriginOnly()
	if err != nil {
		return nil, err
	}

	e.HTTPErrorHandler = s.handleError
	e.Pre(middleware.RemoveTrailingSlash(), lowerPath)
	e.Use(s.observe(), recoverPanics(), s.commonHeaders, chooseLanguage, sameOrigin)
	s.route(e)
	return e, nil
}

func (s *server) isHTTPS() bool { return s.PublicURL != nil && s.PublicURL.Scheme == "https" }
