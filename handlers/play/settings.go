package play

import (
	"net/http"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/problem"
)

// settingsCookie lists the switches that differ from their default, joined by
// dots. It is a cookie so that plain forms and static/js/board/switches.js share it.
const settingsCookie = "hanoi_settings"

func flippedSettings(c echo.Context) []string {
	cookie, err := c.Cookie(settingsCookie)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(strings.Split(cookie.Value, "."), func(name string) bool { return !pages.IsSetting(name) })
}

func (s *handler) saveSettings(c echo.Context, flipped []string) {
	c.SetCookie(&http.Cookie{
		Name: settingsCookie, Value: strings.Join(flipped, "."),
		Path: "/", MaxAge: web.CookieYear, SameSite: http.SameSiteLaxMode, Secure: s.CameByHTTPS(c.Request()),
	})
}

func (s *handler) settings(c echo.Context) pages.Settings {
	flipped := flippedSettings(c)
	if len(flipped) > 0 {
		s.saveSettings(c, flipped) // Safari keeps a cookie that a script set for only a week
	}
	return pages.Settings{Flipped: flipped, Focus: c.QueryParam("focus")}
}

func (s *handler) flipSetting(c echo.Context, name string) error {
	if !pages.IsSetting(name) {
		return problem.New(problem.Invalid, "table.noSetting")
	}
	flipped := flippedSettings(c)
	if i := slices.Index(flipped, name); i >= 0 {
		flipped = slices.Delete(flipped, i, i+1)
	} else {
		flipped = append(flipped, name)
	}
	s.saveSettings(c, flipped)
	return nil
}
