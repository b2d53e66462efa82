package site

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/account"
	pages "github.com/hanoi/hanoi/views/site"
)

func (s *handler) privacy(c echo.Context) error {
	view := pages.Privacy{
		Page: s.Page(c, web.Say(c, "privacy.title"), web.Say(c, "privacy.lead")), Kept: account.Kept, ScoresNeedSignIn: s.Play.ScoresNeedSignIn,
		DailyBackups: s.Backups.DailyCopies, ChangeBackupDays: s.Backups.DaysBeforeChanges, CookieDays: web.CookieYear / (24 * 60 * 60),
	}
	view.StaysInClass = view.IsPupil // their class may hide par, and every page of it links here
	return web.RenderPage(c, http.StatusOK, pages.PrivacyPage(view))
}
