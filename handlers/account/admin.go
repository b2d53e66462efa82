package account

import (
	"net/http"
	"net/url"
	"time"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/account"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) routeAdmin(r web.Router) {
	r.Page("/admin", s.moderatorsOnly(s.admin))
	r.Form("/admin", s.moderatorsOnly(s.moderate))
	r.Echo.RouteNotFound("/admin", echo.NotFoundHandler) // any other method
}

// moderatorsOnly answers everyone else as if there were no such page.
func (s *handler) moderatorsOnly(next func(echo.Context, account.Moderator) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		moderator, ok := s.Accounts.Moderator(web.VisitorOf(c))
		if !ok {
			return echo.ErrNotFound
		}
		c.Response().Header().Set("X-Robots-Tag", "noindex")
		return next(c, moderator)
	}
}

func (s *handler) admin(c echo.Context, m account.Moderator) error {
	switch {
	case c.QueryParam("score") != "":
		return s.adminScore(c, m)
	case c.QueryParam("player") != "":
		return s.adminPlayer(c, m, http.StatusOK, views.Form{})
	}
	view := pages.Admin{Page: s.Page(c, web.Say(c, "admin.title"), web.Say(c, "admin.about")), Query: c.QueryParam("q")}
	players, more, err := m.Find(c.Request().Context(), view.Query)
	if err != nil {
		return err
	}
	for _, player := range players {
		view.Found = append(view.Found, moderatedView(player))
	}
	view.MoreFound = more
	if view.Record, err = actionRecord(c, m, 0, "/admin"); err != nil {
		return err
	}
	return web.RenderPage(c, http.StatusOK, pages.AdminPage(view))
}

func adminAddress(playerID int64) string { return "/admin?player=" + web.FormatID(playerID) }

func moderatedView(p account.Player) pages.Moderated {
	return pages.Moderated{Name: p.Name, Href: adminAddress(p.ID), Joined: time.UnixMilli(p.CreatedAt), Banned: p.Banned, Moderator: p.Moderator}
}

func actionRecord(c echo.Context, m account.Moderator, playerID int64, address string) (record pages.ActionRecord, err error) {
	actions, older, err := m.Record(c.Request().Context(), playerID, c.QueryParam("before"))
	for _, a := range actions {
		action := pages.Action{At: time.UnixMilli(a.MadeAt), By: a.MadeBy, Kind: string(a.Kind), Player: a.Player, Detail: a.Detail}
		if a.PlayerID != 0 {
			action.Href = adminAddress(a.PlayerID)
		}
		record.Actions = append(record.Actions, action)
	}
	if c.QueryParam("before") != "" {
		record.Newest = address + "#record"
	}
	if older != "" {
		record.Older = paths.With(address, url.Values{"before": {older}}) + "#record"
	}
	return record, err
}

func (s *handler) adminPlayer(c echo.Context, m account.Moderator, status int, typed views.Form) error {
	ctx := c.Request().Context()
	player, err := m.Player(ctx, c.FormValue("player"))
	if err != nil {
		return err
	}
	issued, err := m.Issued(ctx, player)
	if err != nil {
		return err
	}
	may, err := m.PowersOver(ctx, player)
	if err != nil {
		return err
	}
	view := pages.AdminPlayer{
		Page: s.FormPage(c, "admin.title", "admin.about", typed), Form: typed,
		Player: moderatedView(player), MayRename: may.Rename, MayBan: may.Ban, MayReset: may.Reset, Stamp: account.Stamp(player),
		Password: issued.Password, RecoveryCode: issued.RecoveryCode, JustActed: c.QueryParam("acted") != "",
	}
	if view.Record, err = actionRecord(c, m, player.ID, view.Player.Href); err != nil {
		return err
	}
	return web.RenderPage(c, status, pages.AdminPlayerPage(view))
}

func (s *handler) adminScore(c echo.Context, m account.Moderator) error {
	ctx := c.Request().Context()
	score, err := m.Score(ctx, c.QueryParam("score"))
	if err != nil {
		return err
	}
	puzzle, err := s.Play.Puzzle(ctx, score.Puzzle)
	if err != nil {
		return err
	}
	return web.RenderPage(c, http.StatusOK, pages.AdminScorePage(pages.AdminScore{
		Page: s.Page(c, web.Say(c, "admin.removeTitle"), web.Say(c, "admin.about")),
		Row:  s.PlayedRow(c, puzzle, score.Result), Board: paths.Leaderboard(puzzle),
		Player: pages.Moderated{Name: score.PlayerName, Href: adminAddress(score.PlayerID)},
	}))
}

func (s *handler) moderate(c echo.Context, m account.Moderator) error {
	if c.FormValue("action") == "remove-score" {
		return removeScore(c, m)
	}
	ctx := c.Request().Context()
	player, err := m.Player(ctx, c.FormValue("player"))
	if err != nil {
		return err
	}
	switch action := c.FormValue("action"); action {
	case "rename":
		err = m.Rename(ctx, player, c.FormValue("name"))
	case "ban", "unban":
		err = m.SetBanned(ctx, player, action == "ban")
	case "reset-password":
		err = m.ResetPassword(ctx, player, c.FormValue("stamp"))
	default:
		err = problem.New(problem.Invalid, "admin.badAction")
	}
	if err == nil {
		return web.SeeOther(c, adminAddress(player.ID)+"&acted=1")
	}
	typed, status, err := web.FormWith(c, err)
	if err != nil {
		return err
	}
	return s.adminPlayer(c, m, status, typed)
}

func removeScore(c echo.Context, m account.Moderator) error {
	score, err := m.Score(c.Request().Context(), c.FormValue("score"))
	if err != nil {
		return err
	}
	if err := m.RemoveScore(c.Request().Context(), score); err != nil {
		return err
	}
	return web.SeeOther(c, "/admin?score="+score.ReplayID)
}
