package handlers

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/views"
)

// signedIn sends a guest to sign in, and back afterwards.
func signedIn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visitorOf(c).PlayerID != 0 {
			return next(c)
		}
		back := c.Request().URL.RequestURI()
		if c.Request().Method == http.MethodPost {
			back = "/account"
		}
		return seeOther(c, withQuery("/signin", url.Values{"next": {back}}))
	}
}

func (s *server) accountView(c echo.Context) views.Account {
	return views.Account{Page: s.page(c, "Account", "Change your password, sign out or delete your account.")}
}

func (s *server) account(c echo.Context) error {
	view := s.accountView(c)
	if c.QueryParam("did") == "password" {
		view.Done = "Your password is changed, and every other browser is signed out."
	}
	return renderPage(c, http.StatusOK, views.AccountPage(view))
}

func (s *server) showAccountProblem(c echo.Context, err error) error {
	form, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	view := s.accountView(c)
	view.Title, view.Form, view.Action = "Error: "+view.Title, form, c.Path()
	return renderPage(c, status, views.AccountPage(view))
}

// leaveWithNewToken sends the cookie that a use case has just rotated.
func leaveWithNewToken(c echo.Context, address string) error {
	if err := saveSession(c); err != nil {
		return err
	}
	return seeOther(c, address)
}

func (s *server) signOut(c echo.Context) error {
	if err := s.Accounts.SignOut(c.Request().Context(), visitorOf(c), c.FormValue("everywhere") != ""); err != nil {
		return err
	}
	return leaveWithNewToken(c, "/")
}

func (s *server) changePassword(c echo.Context) error {
	if err := s.Accounts.ChangePassword(c.Request().Context(), visitorOf(c), c.FormValue("password"), c.FormValue("new_password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	return leaveWithNewToken(c, "/account?did=password")
}

func (s *server) replaceRecoveryCode(c echo.Context) error {
	code, err := s.Accounts.ReplaceRecoveryCode(c.Request().Context(), visitorOf(c), c.FormValue("password"))
	if err != nil {
		return s.showAccountProblem(c, err)
	}
	return s.showRecoveryCode(c, code, "/account")
}

func (s *server) deleteAccount(c echo.Context) error {
	if err := s.Accounts.Delete(c.Request().Context(), visitorOf(c), c.FormValue("password")); err != nil {
		return s.showAccountProblem(c, err)
	}
	if err := saveSession(c); err != nil {
		return err
	}
	const message = "Your name, games and scores have been removed. You can still play as a guest."
	return renderPage(c, http.StatusOK, views.MessagePage(s.page(c, "Account deleted", message), message, backToPlay))
}
