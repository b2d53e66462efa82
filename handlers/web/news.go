package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/views"
)

const mayTellKey = "mayTell"

// mayTellNews marks a request for a page that somebody is about to read.
func mayTellNews(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		c.Set(mayTellKey, c.Request().Method == http.MethodGet && !WantsPart(c))
		return next(c)
	}
}

// takeNews is for a page that is being drawn, and so not for a redirect. If it fails, the next page tells the news.
func (s *Site) takeNews(c echo.Context) views.News {
	if c.Get(mayTellKey) != true {
		return views.News{}
	}
	news, err := s.Accounts.TakeNews(c.Request().Context(), VisitorOf(c))
	if err != nil {
		s.Log.Warn("cannot tell a player their news", "error", err)
	}
	return views.News(news)
}
