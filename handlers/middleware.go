package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"github.com/hanoi/hanoi/internal/problem"
)

// lowerPath lets an address be typed in any case. No route or id in a path has a capital.
func lowerPath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		address.Path, address.RawPath = strings.ToLower(address.Path), strings.ToLower(address.RawPath)
		return next(c)
	}
}

func (s *handler) commonHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		header.Set(web.ReleaseHeader, s.Release)
		if s.IsHTTPS() {
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		return next(c)
	}
}

func (s *handler) sameOriginOnly() (echo.MiddlewareFunc, error) {
	protection := http.NewCrossOriginProtection()
	if s.PublicURL != nil {
		if err := protection.AddTrustedOrigin(s.PublicURL.String()); err != nil {
			return nil, err
		}
	}
	hint := rate.Sometimes{Interval: time.Hour}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			r := c.Request()
			if protection.Check(r) == nil {
				return next(c)
			}
			// On plain http a browser sends only Origin, which a rewritten Host makes look foreign.
			if r.Header.Get("Sec-Fetch-Site") != "" || r.Header.Get("Origin") == "null" {
				return problem.New(problem.Forbidden, "request.otherSite")
			}
			hint.Do(func() {
				s.Log.Warn("refused a form whose Origin is not its Host; behind a proxy that rewrites Host, set --public-url")
			})
			return problem.New(problem.Forbidden, "request.otherHost", "header", "Host", "flag", "--public-url")
		}
	}, nil
}

func recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll:     true,
		DisableErrorHandler: true,
		LogErrorFunc: func(_ echo.Context, err error, stack []byte) error {
			return fmt.Errorf("panic: %w\n%s", err, stack)
		},
	})
}
