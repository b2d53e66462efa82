package handlers

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// observe counts and logs requests by route, never by path: a replay's address is a secret.
func (s *handler) observe() echo.MiddlewareFunc {
	durations := promauto.With(s.Metrics).NewHistogramVec(prometheus.HistogramOpts{
		Name:    "hanoi_request_duration_seconds",
		Help:    "Time taken to answer a request, by route and status.",
		Buckets: []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 3},
	}, []string{"route", "status"})
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			start := time.Now()
			err := next(c)
			if err != nil {
				c.Error(err)
			}
			route, status, took := cmp.Or(c.Path(), "unknown"), c.Response().Status, time.Since(start)
			durations.WithLabelValues(route, strconv.Itoa(status)).Observe(took.Seconds())

			ctx, level := c.Request().Context(), slog.LevelDebug
			if status >= http.StatusInternalServerError && ctx.Err() == nil {
				level = slog.LevelError
			}
			if s.Log.Enabled(ctx, level) {
				attrs := []any{"method", c.Request().Method, "route", route, "status", status, "ms", took.Milliseconds()}
				if level == slog.LevelError { // a refusal's message may repeat what was typed
					attrs = append(attrs, "error", err)
				}
				s.Log.Log(ctx, level, "request", attrs...)
			}
			return nil
		}
	}
}

func alive(c echo.Context) error { return c.String(http.StatusOK, "ok\n") }

func (s *handler) ready(c echo.Context) error {
	if err := s.Ready(c.Request().Context()); err != nil {
		_ = c.String(http.StatusServiceUnavailable, "the database does not answer, or is read-only\n") // the cause matters more
		return err
	}
	return alive(c)
}
