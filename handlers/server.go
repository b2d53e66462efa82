// Package handlers puts the site together: its middleware, and the routes of each
// part. Nothing outside this folder imports Echo or gorilla.
package handlers

import (
	"net/http"

	"github.com/hanoi/hanoi/handlers/site"
	"github.com/hanoi/hanoi/handlers/web"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
)

type handler struct{ *web.Site }

// New returns the whole site.
func New(config web.Config) (http.Handler, error) {
	e := echo.New()
	e.IPExtractor = ipExtractor(config.TrustedProxies, config.Log)
	address := networkOf(e.IPExtractor)
	shared, err := web.NewSite(config, address)
	if err != nil {
		return nil, err
	}
	s := &handler{shared}
	if s.Release, err = site.IdentifyRelease(shared); err != nil {
		return nil, err
	}
	sameOrigin, err := s.sameOriginOnly()
	if err != nil {
		return nil, err
	}

	e.HTTPErrorHandler = s.HandleError
	e.Pre(middleware.RemoveTrailingSlash(), lowerPath)
	e.Use(s.observe(), recoverPanics(), s.commonHeaders, web.ChooseLanguage, sameOrigin)
	s.route(e, address)
	return e, nil
}
