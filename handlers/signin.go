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

// A signInForm is one of the three that end with a player signed in.
type signInForm struct {
	path, titleKey string
	view           func(views.Entrance) templ.Component
	submit         func(context.Context, *account.Visitor, account.Credentials) error
}

const signUpPath = "/signup"

func (s *server) routeSignIn(r router) {
	for _, form := range []signInForm{
		{"/signin", "signin.title", views.SignInPage, s.Accounts.SignIn},
		{signUpPath, "signup.title", views.SignUpPage, s.Accounts.SignUp},
		{"/recover", "recover.title", views.RecoverPage, s.Accounts.Recover},
	} {
		show := func(c echo.Context) error { return s.showSignIn(c, form, http.StatusOK, views.Form{}) }
		submit := func(c echo.Context) error { return s.submitSignIn(c, form) }
		if form.path == signUpPath && s.SignUpClosed {
			show, submit = s.refuseSignUp, s.refuseSignUp
		}
		r.page(form.path, show)
		r.form(form.path, submit)
	}
}

func (s *server) refuseSignUp(c echo.Context) error {
	way := views.Link{Text: say(c, "signin.title"), Href: broughtAlong(c).Address("/signin", returnAddress(c))}
	return s.showMessage(c, http.StatusForbidden, say(c, "signup.closedTitle"), say(c, "signup.closed"), way)
}

// broughtAlong is what the link to a form, or the form itself, has said is its player's.
func broughtAlong(c echo.Context) views.Brings {
	return views.Brings{GameID: cmp.Or(c.FormValue("game"), c.FormValue("games")), Lessons: c.FormValue("lessons") != ""}
}

// undone says why a form sent its visitor here, by the address's word for it.
var undone = map[string]string{"form": "signin.notDone", "everywhere": "signin.notSignedOutElsewhere"}

func (s *server) showSignIn(c echo.Context, form signInForm, status int, typed views.Form) error {
	if err := keepSession(c); err != nil {
		return err
	}
	view := views.Entrance{Page: s.formPage(c, form.titleKey, "signin.about", typed), Form: typed, SignUpClosed: s.SignUpClosed}
	view.Here, view.Brings = returnAddress(c), broughtAlong(c)
	if key := undone[c.QueryParam("undone")]; key != "" && view.PlayerName == "" {
		view.Undone = say(c, key)
	}
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	view.HasFreshCode = code != ""

	return renderPage(c, status, form.view(view))
}

func (s *server) submitSignIn(c echo.Context, form signInForm) error {
	claim, err := readClaim(c)
	if err = cmp.Or(checkCookie(c), err); err == nil {
		err = form.submit(c.Request().Context(), visitorOf(c), account.Credentials{
			Name: c.FormValue("name"), Password: c.FormValue("password"), RecoveryCode: c.FormValue("code"), Claim: claim,
		})
	}
	if err != nil {
		typed, status, err := formWith(c, err)
		if err != nil {
			return err
		}
		return s.showSignIn(c, form, status, typed)
	}
	if err := saveSession(c); err != nil {
		return err
	}
	if err := s.adoptLessonsIfAsked(c); err != nil {
		return err
	}
	next, err := s.addressAfterSignIn(c)
	if err != nil {
		return err
	}
	return s.leaveByRecoveryCode(c, next)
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
