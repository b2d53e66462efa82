package handlers

import (
	"errors"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// A failure is how an error is shown. Nothing else decides a status.
type failure struct {
	status         int
	title, message string
}

var problemFailures = map[problem.Kind]failure{
	problem.Invalid:   {status: http.StatusBadRequest, title: "That did not work"},
	problem.NotFound:  {status: http.StatusNotFound, title: "Not found"},
	problem.Forbidden: {status: http.StatusForbidden, title: "Not allowed"},
	problem.NotYours:  {status: http.StatusForbidden, title: "Not your game"},
	problem.SignIn:    {status: http.StatusForbidden, title: "Sign in first"},
	problem.NoSession: {status: http.StatusBadRequest, title: "No session"},
	problem.TooLarge:  {status: http.StatusRequestEntityTooLarge, title: "Too large"},
	problem.Full:      {status: http.StatusConflict, title: "Too many games"},
	problem.Throttled: {status: http.StatusTooManyRequests, title: "Not so fast"},
}

var httpFailures = map[int]failure{
	http.StatusNotFound:         {http.StatusNotFound, "Not found", "There is no page at this address. It may have a typing mistake."},
	http.StatusMethodNotAllowed: {http.StatusMethodNotAllowed, "That did not work", "This address cannot be used in that way. Start from a page of the game."},
	http.StatusBadRequest:       {http.StatusBadRequest, "That did not work", "The form could not be read, so nothing was changed. Try again."},
	http.StatusRequestTimeout:   {http.StatusRequestTimeout, "Too slow", "The request took too long to arrive, so nothing was changed. Try again."},
}

var backToPlay = views.Link{Text: "Back to the game", Href: "/"}

// describe also sets the headers that go with the error.
func describe(c echo.Context, err error) failure {
	header := c.Response().Header()
	if p, ok := errors.AsType[*problem.Error](err); ok {
		header.Set(refusalHeader, string(p.Kind))
		if p.RetryAfter > 0 {
			header.Set("Retry-After", strconv.Itoa(int(math.Ceil(p.RetryAfter.Seconds()))))
		}
		f := problemFailures[p.Kind]
		f.message = p.Message.In(c.Request().Context())
		return f
	}
	if h, ok := errors.AsType[*echo.HTTPError](err); ok && httpFailures[h.Code].status != 0 {
		return httpFailures[h.Code]
	}
	if errors.Is(err, play.ErrUnavailable) {
		header.Set("Retry-After", "1")
		return failure{http.StatusServiceUnavailable, "Back in a moment", "The server cannot use its database just now. Your saved games are safe. Try again shortly."}
	}
	return failure{http.StatusInternalServerError, "Something broke", "The fault is the server’s, and it has been logged. Your saved games are safe."}
}

func (s *server) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	f := describe(c, err)
	if c.Path() == "/sync" {
		_ = c.String(f.status, f.message) // if this fails, the visitor has gone
		return
	}
	if sessionOf(c) == nil && f.status == http.StatusNotFound {
		_ = s.loadSession(c) // without it the header is merely anonymous
	}
	page, way := s.page(c, f.title, f.message), backToPlay
	switch {
	case problem.Is(err, problem.SignIn):
		way = views.Link{Text: "Sign in", Href: "/signin"}
	case f.status >= http.StatusInternalServerError && page.Here != "":
		way = views.Link{Text: "Try again", Href: page.Here}
	}
	_ = renderPage(c, f.status, views.MessagePage(page, f.message, way))
}

// formWith returns the request's form with an error's problems beside their
// fields, and the status to show it with. It hands any other error back.
func formWith(c echo.Context, err error) (views.Form, int, error) {
	problems := problem.All(err)
	if len(problems) == 0 {
		return views.Form{}, 0, err
	}
	values, _ := c.FormParams() // a bad query leaves what could be read
	form := views.Form{Values: values, Errors: map[string]string{}, First: problems[0].Field}
	for _, p := range problems {
		form.Errors[p.Field] = p.Message.In(c.Request().Context())
	}
	return form, describe(c, problems[0]).status, nil
}
