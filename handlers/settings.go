package handlers

import (
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// settingsCookie lists the switches that differ from their default, joined by
// dots. It is a cookie so that plain forms and static/js/board/controls.js share it.
const settingsCookie = "hanoi_settings"

var (
	timerSwitch         = views.Switch{Name: "timer", On: true, Default: true}
	practiceTimerSwitch = views.Switch{Name: "practice-timer"}
	shortcutsSwitch     = views.Switch{Name: "shortcuts", On: true, Default: true}
	distanceSwitch      = views.Switch{Name: "distance"}
	soundSwitch         = views.Switch{Name: "sound"}
	speedSwitch         = views.Switch{Name: "speed"}
	vibrationSwitch     = views.Switch{Name: "vibration", On: true, Default: true}
)

func isSetting(name string) bool {
	switches := []views.Switch{timerSwitch, practiceTimerSwitch, shortcutsSwitch, distanceSwitch, soundSwitch, vibrationSwitch, speedSwitch}
	return slices.ContainsFunc(switches, func(s views.Switch) bool { return s.Name == name })
}

func flippedSettings(c echo.Context) []string {
	cookie, err := c.Cookie(settingsCookie)
	if err != nil {
		return nil
	}
	return slices.DeleteFunc(strings.Split(cookie.Value, "."), func(name string) bool { return !isSetting(name) })
}

func (s *server) saveSettings(c echo.Context, flipped []string) {
	c.SetCookie(&http.Cookie{
		Name: settingsCookie, Value: strings.Join(flipped, "."),
		Path: "/", MaxAge: cookieYear, SameSite: http.SameSiteLaxMode, Secure: s.cameByHTTPS(c.Request()),
	})
}

func (s *server) applySettings(c echo.Context, view *views.Play, puzzle play.Puzzle) {
	view.Timer, view.Shortcuts, view.ShowDistance = timerSwitch, shortcutsSwitch, distanceSwitch
	view.Sound, view.Vibration, view.Speed = soundSwitch, vibrationSwitch, speedSwitch
	if puzzle.Untimed {
		view.Timer = practiceTimerSwitch
	}
	flipped := flippedSettings(c)
	for _, setting := range []*views.Switch{&view.Timer, &view.Shortcuts, &view.ShowDistance, &view.Sound, &view.Vibration, &view.Speed} {
		setting.On = setting.Default != slices.Contains(flipped, setting.Name)
	}
	if len(flipped) > 0 {
		s.saveSettings(c, flipped) // Safari keeps a cookie that a script set for only a week
	}
}

func (s *server) flipSetting(c echo.Context, name string) error {
	if !isSetting(name) {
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
