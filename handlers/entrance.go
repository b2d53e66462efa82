package handlers

import (
	"cmp"
	"context"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/views"
)

// An entrance is a form that ends with a player signed in.
type entrance struct {
	title string
	view  func(views.Entrance) templ.Component
	enter func(context.Context, *account.Visitor, account.Credentials) (recoveryCode string, err error)
}

func (s *server) entrances() map[string]entrance {
	signIn := func(ctx context.Context, v *account.Visitor, c account.Credentials) (string, error) {
		return "", s.Accounts.SignIn(ctx, v, c)
	}
	return map[string]entrance{
		"/signin":  {"Sign in", views.SignInPage, signIn},
		"/signup":  {"Create an account", views.SignUpPage, s.Accounts.SignUp},
		"/recover": {"Reset your password", views.RecoverPage, s.Accounts.Recover},
	}
}

func (s *server) showEntrance(door entrance) echo.HandlerFunc {
	return func(c echo.Context) error { return s.renderEntrance(c, door, http.StatusOK, views.Form{}) }
}

func (s *server) renderEntrance(c echo.Context, door entrance, status int, form views.Form) (err error) {
	if err := s.keepSession(c); err != nil {
		return err
	}
	view := views.Entrance{
		Page: s.page(c, door.title, "An account keeps your games and puts your best scores on the leaderboards."),
		Form: form,
	}
	if view.GuestWins, err = s.Play.HasGuestWins(c.Request().Context(), visitorOf(c).Session); err != nil {
		return err
	}
	view.Here = returnAddress(c)
	view.Adopt = form.Errors == nil || !view.GuestWins || form.Values.Has("adopt")
	if form.Errors != nil {
		view.Title = "Error: " + view.Title
	}
	return renderPage(c, status, door.view(view))
}

func (s *server) enter(door entrance) echo.HandlerFunc {
	return func(c echo.Context) error {
		recoveryCode, err := door.enter(c.Request().Context(), visitorOf(c), account.Credentials{
			Name: c.FormValue("name"), Password: c.FormValue("password"),
			RecoveryCode: c.FormValue("code"), AdoptGames: c.FormValue("adopt") != "",
		})
		if err != nil {
			form, status, err := formWith(c, err)
			if err != nil {
				return err
			}
			return s.renderEntrance(c, door, status, form)
		}
		if err := saveSession(c); err != nil {
			return err
		}
		if recoveryCode != "" {
			return s.showRecoveryCode(c, recoveryCode, returnAddress(c))
		}
		return seeOther(c, returnAddress(c))
	}
}

// showRecoveryCode answers the POST itself: a redirect would mean storing the code.
func (s *server) showRecoveryCode(c echo.Context, code, next string) error {
	page := s.page(c, "Save your recovery code", "This code resets a forgotten password.")
	page.Here = next
	return renderPage(c, http.StatusOK, views.RecoveryCodePage(page, code))
}

func returnAddress(c echo.Context) string { return cmp.Or(localAddress(c.FormValue("next")), "/") }

// localAddress returns an address if it can only lead to this site, and otherwise "".
func localAddress(address string) string {
	parsed, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(parsed.Path, `\`) {
		return ""
	}
	// Cleaning keeps /.//host from turning into //host in the browser.
	return (&url.URL{Path: path.Clean(parsed.Path), RawQuery: parsed.RawQuery}).String()
}

func withQuery(address string, query url.Values) string {
	if strings.Contains(address, "?") {
		return address + "&" + query.Encode()
	}
	return address + "?" + query.Encode()
}
