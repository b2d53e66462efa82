package handlers

import (
	"net/http"
	"sync"
	"time"

	"github.com/labstack/echo/v4"
	"golang.org/x/time/rate"

	"github.com/hanoi/hanoi/internal/problem"
)

// trackedAddresses bounds the limiter's memory, which Echo's own does not.
const trackedAddresses = 10_000

// limiters keeps two generations. When the new one fills, the addresses that
// stayed quiet throughout it are forgotten.
type limiters struct {
	mu       sync.Mutex
	old, new map[string]*rate.Limiter
}

func (l *limiters) of(address string, perSecond int) *rate.Limiter {
	l.mu.Lock()
	defer l.mu.Unlock()
	if limiter, ok := l.new[address]; ok {
		return limiter
	}
	limiter, ok := l.old[address]
	if !ok {
		limiter = rate.NewLimiter(rate.Limit(perSecond), 2*perSecond)
	}
	if l.new == nil || len(l.new) >= trackedAddresses {
		l.old, l.new = l.new, map[string]*rate.Limiter{}
	}
	l.new[address] = limiter
	return limiter
}

func limitRate(perSecond int, address func(*http.Request) string) echo.MiddlewareFunc {
	var all limiters
	refusal := problem.New(problem.Throttled, "request.tooMany", "limit", perSecond)
	refusal.RetryAfter = time.Second
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if !all.of(address(c.Request()), perSecond).Allow() {
				return refusal
			}
			return next(c)
		}
	}
}
