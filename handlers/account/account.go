package account

import (
	"net/http"
	"net/url"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/account"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) routeAccount(r web.Router) {
	r.Page("/account", web.SignedIn(s.account))
	r.Form("/signout", web.PlayersForm("/account", "everywhere", s.signOut))
	r.Form("/account/password", web.PlayersForm("/account", "form", s.changePassword))
	r.Form("/account/recovery-code", web.PlayersForm("/account", "form", s.replaceRecoveryCode))
	r.Page("/account/recovery-code", web.SignedIn(s.recoveryCode))
	r.Form("/account/delete", web.PlayersForm("/account", "form", s.deleteAccount))
	r.Page("/account/deleted", s.accountDeleted)
}

func (s *handler) account(c echo.Context) error { return s.showAccount(c, http.StatusOK, views.Form{}) }

func (s *handler) showAccount(c echo.Context, status int, typed views.Form) error {
	ctx, visitor := c.Request().Context(), web.VisitorOf(c)
	player, err := s.Accounts.Player(ctx, visitor)
	if err != nil {
		return err
	}
	taught, _, err := s.Classes.Classes(ctx, visitor)
	if err != nil {
		return err
	}
	view := pages.Account{
		Page: s.FormPage(c, "account.title", "account.about", typed),
		Form: typed, Action: c.Path(), Stamp: account.Stamp(player), Teaches: len(taught) > 0,
	}
	if c.QueryParam("did") == "password" {
		if changed, err := s.Accounts.JustSent(ctx, visitor, account.PasswordForm); err != nil {
			return err
		} else if changed {
			view.Done = web.Say(c, "account.changed")
		}
	}
	return web.RenderPage(c, status, pages.AccountPage(view))
}

func (s *handler) showAccountProblem(c echo.Context, err error) error {
	typed, status, err := web.FormWith(c, err)
	if err != nil {
		return err
	}
	return s.showAccount(c, status, typed)
}

func (s *handler) signOut(c echo.Context) error {
	if err := s.Accounts.SignOut(c.Request().Context(), web.VisitorOf(c), c.FormValue("everywhere") != ""); err != nil {
		return err
	}
	return web.AfterSignOut(c, "/")
}

func (s *handler) changePassword(c echo.Context) error {
	if err := s.Accounts.ChangePassword(c.Request().Context(), web.VisitorOf(c), c.FormValue("password"), c.FormValue("new_password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	if err := web.SaveSession(c); err != nil {
		return err
	}
	return web.SeeOther(c, "/account?did=password")
}

func (s *handler) replaceRecoveryCode(c echo.Context) error {
	if err := s.Accounts.ReplaceRecoveryCode(c.Request().Context(), web.VisitorOf(c), c.FormValue("password"), c.FormValue("stamp")); err != nil {
		return s.showAccountProblem(c, err)
	}
	return s.leaveByRecoveryCode(c, "/account")
}

// leaveByRecoveryCode answers a form: by way of the code, if it has just made one.
func (s *handler) leaveByRecoveryCode(c echo.Context, next string) error {
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), web.VisitorOf(c))
	switch {
	case err != nil:
		return err
	case code == "":
		return web.SeeOther(c, next)
	case web.IsFromPage(c):
		return web.SeeOther(c, paths.With("/account/recovery-code", url.Values{"next": {next}}))
	}
	return s.showRecoveryCode(c, code, next)
}

func (s *handler) recoveryCode(c echo.Context) error {
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), web.VisitorOf(c))
	if err != nil {
		return err
	}
	return s.showRecoveryCode(c, code, web.ReturnAddress(c))
}

func (s *handler) showRecoveryCode(c echo.Context, code, next string) error {
	title := web.Say(c, "code.title")
	if code == "" {
		title = web.Say(c, "code.hiddenTitle")
	}
	page := s.Page(c, title, web.Say(c, "code.about"))
	page.Here = next
	page.IsNewAccount, _ = s.Accounts.JustSent(c.Request().Context(), web.VisitorOf(c), account.SignUpForm) // the code matters more
	if !web.SentCookie(c) {                                                                                 // nothing shows that it will keep the one that signs it in
		page.Owner, page.PlayerName = play.Guest, ""
	}
	return web.RenderPage(c, http.StatusOK, pages.RecoveryCodePage(page, code))
}

func (s *handler) deleteAccount(c echo.Context) error {
	if err := s.Accounts.Delete(c.Request().Context(), web.VisitorOf(c), c.FormValue("password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	if err := web.SaveSession(c); err != nil {
		return err
	}
	if web.IsFromPage(c) {
		return web.SeeOther(c, "/account/deleted")
	}
	return s.accountDeleted(c)
}

func (s *handler) accountDeleted(c echo.Context) error {
	deleted, err := s.Accounts.JustSent(c.Request().Context(), web.VisitorOf(c), account.DeleteForm)
	if err != nil {
		return err
	}
	if !deleted {
		return web.SeeOther(c, "/")
	}
	return s.ShowMessage(c, http.StatusOK, web.Say(c, "account.deletedTitle"), web.Say(c, "account.deleted"), web.BackToPlay(c))
}
