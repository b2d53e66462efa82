package handlers

import (
	"errors"
	"fmt"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"
	"golang.org/x/time/rate"

	"github.com/hanoi/hanoi/internal/problem"
)

// maxBody holds a whole game of the longest length, with room to spare.
const maxBody = 512 << 10

var errTooLarge = problem.New(problem.TooLarge, "request.tooLarge", "kilobytes", maxBody>>10)

// lowerPath lets an address be typed in any case. No route or id in a path has a capital.
func lowerPath(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		address := c.Request().URL
		address.Path, address.RawPath = strings.ToLower(address.Path), strings.ToLower(address.RawPath)
		return next(c)
	}
}

func (s *server) commonHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store")
		header.Set(releaseHeader, s.release)
		if s.isHTTPS() {
			header.Set("Strict-Transport-Security", "max-age=31536000")
		}
		return next(c)
	}
}

func (s *server) sameOriginOnly() (echo.MiddlewareFunc, error) {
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

// readForm parses the body before any handler, because FormValue would hide its errors.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if r.ContentLength > maxBody {
			return errTooLarge
		}
		r.Body = http.MaxBytesReader(c.Response().Writer, r.Body, maxBody)
		_, err := c.FormParams()
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return errTooLarge
		}
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return echo.ErrRequestTimeout
		}
		if err != nil {
			return echo.ErrBadRequest // a body cut short is worth sending again, so this is no refusal
		}
		return next(c)
	}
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
