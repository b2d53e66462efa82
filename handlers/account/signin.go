package account

import (
	"cmp"
	"context"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/account"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/views"
)

// A signInForm is one of the three that end with a player signed in.
type signInForm struct {
	path, titleKey string
	view           func(pages.Entrance) templ.Component
	submit         func(context.Context, *account.Visitor, account.Credentials) error
}

const signUpPath = "/signup"

func (s *handler) routeSignIn(r web.Router) {
	for _, form := range []signInForm{
		{"/signin", "signin.title", pages.SignInPage, s.Accounts.SignIn},
		{signUpPath, "signup.title", pages.SignUpPage, s.Accounts.SignUp},
		{"/recover", "recover.title", pages.RecoverPage, s.Accounts.Recover},
	} {
		show := func(c echo.Context) error { return s.showSignIn(c, form, http.StatusOK, views.Form{}) }
		submit := func(c echo.Context) error { return s.submitSignIn(c, form) }
		if form.path == signUpPath && s.SignUpClosed {
			show, submit = s.refuseSignUp, s.refuseSignUp
		}
		r.Page(form.path, show)
		r.Form(form.path, submit)
	}
}

func (s *handler) refuseSignUp(c echo.Context) error {
	way := views.Link{Text: web.Say(c, "signin.title"), Href: broughtAlong(c).Address("/signin", web.ReturnAddress(c))}
	return s.ShowMessage(c, http.StatusForbidden, web.Say(c, "signup.closedTitle"), web.Say(c, "signup.closed"), way)
}

// broughtAlong is what the link to a form, or the form itself, has said is its player's.
func broughtAlong(c echo.Context) views.Brings {
	return views.Brings{GameID: cmp.Or(c.FormValue("game"), c.FormValue("games")), Lessons: c.FormValue("lessons") != ""}
}

// undone says why a form sent its visitor here, by the address's word for it.
var undone = map[string]string{"form": "signin.notDone", "everywhere": "signin.notSignedOutElsewhere"}

func (s *handler) showSignIn(c echo.Context, form signInForm, status int, typed views.Form) error {
	if err := web.KeepSession(c); err != nil {
		return err
	}
	view := pages.Entrance{Page: s.FormPage(c, form.titleKey, "signin.about", typed), Form: typed, SignUpClosed: s.SignUpClosed}
	view.Here, view.Brings = web.ReturnAddress(c), broughtAlong(c)
	if key := undone[c.QueryParam("undone")]; key != "" && view.PlayerName == "" {
		view.Undone = web.Say(c, key)
	}
	code, err := s.Accounts.RecoveryCode(c.Request().Context(), web.VisitorOf(c))
	if err != nil {
		return err
	}
	view.HasFreshCode = code != ""

	return web.RenderPage(c, status, form.view(view))
}

func (s *handler) submitSignIn(c echo.Context, form signInForm) error {
	claim, err := readClaim(c)
	if err = cmp.Or(web.CheckCookie(c), err); err == nil {
		err = form.submit(c.Request().Context(), web.VisitorOf(c), account.Credentials{
			Name: c.FormValue("name"), Password: c.FormValue("password"), RecoveryCode: c.FormValue("code"), Claim: claim,
		})
	}
	if err != nil {
		typed, status, err := web.FormWith(c, err)
		if err != nil {
			return err
		}
		return s.showSignIn(c, form, status, typed)
	}
	if err := web.SaveSession(c); err != nil {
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
