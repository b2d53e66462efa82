package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/words"
)

// chooseLanguage puts the visitor's language in the request's context, which templ passes on.
func chooseLanguage(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r := c.Request()
		if language := words.Choose(r.Header.Get("Accept-Language")); language != words.English {
			c.SetRequest(r.WithContext(words.With(r.Context(), language)))
		}
		return next(c)
	}
}

func say(c echo.Context, key string, values ...any) string {
	return words.Say(c.Request().Context(), key, values...)
}
