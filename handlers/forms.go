package handlers

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// isFromPage reports whether a form says whose page it was on. Such a form is answered with
// a redirect, which a reload cannot send again. A program gets the result itself.
func isFromPage(c echo.Context) bool { return c.FormValue("owner") != "" }

// checkCookie refuses a page's form without the cookie that the page set, since a sign-in would not last.
func checkCookie(c echo.Context) error {
	if isFromPage(c) && !sentCookie(c) {
		return problem.New(problem.NoSession, "form.noCookie")
	}
	return nil
}

// checkPageOwner refuses a form from a tab that someone else left open.
func checkPageOwner(c echo.Context) error {
	if v := visitorOf(c); isFromPage(c) && v.PlayerID != 0 && c.FormValue("owner") != play.OwnerTag(v.Session) {
		return problem.New(problem.Forbidden, "form.otherPlayer")
	}
	return nil
}

// signedIn sends a guest to sign in, and back afterwards.
func signedIn(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visitorOf(c).HasAccount() {
			return next(c)
		}
		return seeOther(c, paths.With("/signin", url.Values{"next": {withoutLanguage(c.Request().URL.RequestURI())}}))
	}
}

// playersForm sends a guest to sign in, and says what was left undone. It asks only
// after the use case has, since a repeated form may hold a token that has just been retired.
func playersForm(back, undone string, next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := checkPageOwner(c); err != nil {
			return err
		}
		if err := next(c); !problem.Is(err, problem.SignIn) {
			return err
		}
		return seeOther(c, paths.With("/signin", url.Values{"next": {back}, "undone": {undone}}))
	}
}

// formPage is a page whose title says if its form has errors.
func (s *server) formPage(c echo.Context, titleKey, aboutKey string, typed views.Form) views.Page {
	title := say(c, titleKey)
	if typed.Errors != nil {
		title = say(c, "form.errorTitle", "title", title)
	}
	return s.page(c, title, say(c, aboutKey))
}

// formWith returns the request's form with an error's problems beside their
// fields, and the status to show it with. It hands any other error back.
func formWith(c echo.Context, err error) (views.Form, int, error) {
	problems := problem.All(err)
	if len(problems) == 0 || problem.Is(err, problem.SignIn) {
		return views.Form{}, 0, err
	}
	values, _ := c.FormParams() // a bad query leaves what could be read
	form := views.Form{Values: values, Errors: map[string]string{}, First: problems[0].Field}
	for _, p := range problems {
		form.Errors[p.Field] = p.Message.In(c.Request().Context())
	}
	return form, describe(c, problems[0]).status, nil
}
