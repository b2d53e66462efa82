package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *server) routeAccount(r router) {
	r.page("/account", signedIn(s.account))
	r.form("/signout", playersForm("/account", "everywhere", s.signOut))
	r.form("/account/password", playersForm("/account", "form", s.changePassword))
	r.form("/account/recovery-code", playersForm("/account", "form", s.replaceRecoveryCode))
	r.page("/account/recovery-code", signedIn(s.recoveryCode))
	r.form("/account/delete", playersForm("/account", "form", s.deleteAccount))
	r.page("/account/deleted", s.accountDeleted)
}

func (s *server) account(c echo.Context) error { return s.showAccount(c, http.StatusOK, views.Form{}) }

func (s *server) showAccount(c echo.Context, status int, typed views.Form) error {
	ctx, visitor := c.Request().Context(), visitorOf(c)
	player, err := s.Accounts.Player(ctx, visitor)
	if err != nil {
		return err
	}
	taught, _, err := s.Classes.Classes(ctx, visitor)
	if err != nil {
		return err
	}
	view := views.Account{
		Page: s.formPage(c, "account.title", "account.about", typed),
		Form: typed, Action: c.Path(), Stamp: account.Stamp(player), Teaches: len(taught) > 0,
	}
	if c.QueryParam("did") == "password" {
		if changed, err := s.Accounts.JustSent(ctx, visitor, account.PasswordForm); err != nil {
			return err
		} else if changed {
			view.Done = say(c, "account.changed")
		}
	}
	return renderPage(c, status, views.AccountPage(view))
}

func (s *server) showAccountProblem(c echo.Context, err error) error {
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	return s.showAccount(c, status, typed)
}

func (s *server) signOut(c echo.Context) error {
	if err := s.Accounts.SignOut(c.Request().Context(), visitorOf(c), c.FormValue("everywhere") != ""); err != nil {
		return err
	}
	return afterSignOut(c, "/")
}

func afterSignOut(c echo.Context, next string) error {
	if visitorOf(c).Token != sessionOf(c).ID { // sending an old token back could undo a sign-in
		if err := saveSession(c); err != nil {
			return err
		}
	}
	return seeOther(c, next)
}

func (s *server) changePassword(c echo.Context) error {
	if err := s.Accounts.ChangePassword(c.Request().Context(), visitorOf(c), c.FormValue("password"), c.FormValue("new_password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	if err := saveSession(c); err != nil {
		return err
	}
	return seeOther(c, "/account?did=password")
}

func (s *server) replaceRecoveryCode(c echo.Context) error {
	if err := s.Accounts.ReplaceRecoveryCode(c.Request().Context(), visitorOf(c), c.FormValue("password"), c.FormValue("stamp")); err != nil {
		return s.showAccountProblem(c, err)
	}
	return s.leaveByRecoveryCode(c, "/account")
}

// leaveByRecoveryCode answers a form: by way of the code, if it has just made one.
func (s *server) leaveByRecoveryCode(c echo.Context, next string) error {
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), visitorOf(c))
	switch {
	case err != nil:
		return err
	case code == "":
		return seeOther(c, next)
	case isFromPage(c):
		return seeOther(c, paths.With("/account/recovery-code", url.Values{"next": {next}}))
	}
	return s.showRecoveryCode(c, code, next)
}

func (s *server) recoveryCode(c echo.Context) error {
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	return s.showRecoveryCode(c, code, returnAddress(c))
}

func (s *server) showRecoveryCode(c echo.Context, code, next string) error {
	title := say(c, "code.title")
	if code == "" {
		title = say(c, "code.hiddenTitle")
	}
	page := s.page(c, title, say(c, "code.about"))
	page.Here = next
	page.IsNewAccount, _ = s.Accounts.JustSent(c.Request().Context(), visitorOf(c), account.SignUpForm) // the code matters more
	if !sentCookie(c) {                                                                                 // nothing shows that it will keep the one that signs it in
		page.Owner, page.PlayerName = play.Guest, ""
	}
	return renderPage(c, http.StatusOK, views.RecoveryCodePage(page, code))
}

func (s *server) deleteAccount(c echo.Context) error {
	if err := s.Accounts.Delete(c.Request().Context(), visitorOf(c), c.FormValue("password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	if err := saveSession(c); err != nil {
		return err
	}
	if isFromPage(c) {
		return seeOther(c, "/account/deleted")
	}
	return s.accountDeleted(c)
}

func (s *server) accountDeleted(c echo.Context) error {
	deleted, err := s.Accounts.JustSent(c.Request().Context(), visitorOf(c), account.DeleteForm)
	if err != nil {
		return err
	}
	if !deleted {
		return seeOther(c, "/")
	}
	return s.showMessage(c, http.StatusOK, say(c, "account.deletedTitle"), say(c, "account.deleted"), backToPlay(c))
}
