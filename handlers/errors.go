package handlers

import (
	"cmp"
	"errors"
	"math"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// A failure is how an error is shown.
type failure struct {
	status         int
	title, message words.Phrase
}

var problemFailures = map[problem.Kind]failure{
	problem.Invalid:   {status: http.StatusBadRequest, title: words.Of("failure.invalid")},
	problem.NotFound:  {status: http.StatusNotFound, title: words.Of("failure.notFound")},
	problem.Forbidden: {status: http.StatusForbidden, title: words.Of("failure.forbidden")},
	problem.NotYours:  {status: http.StatusForbidden, title: words.Of("failure.notYours")},
	problem.SignIn:    {status: http.StatusForbidden, title: words.Of("failure.signIn")},
	problem.NoSession: {status: http.StatusBadRequest, title: words.Of("failure.noSession")},
	problem.TooLarge:  {status: http.StatusRequestEntityTooLarge, title: words.Of("failure.tooLarge")},
	problem.Full:      {status: http.StatusConflict, title: words.Of("failure.full")},
	problem.Throttled: {status: http.StatusTooManyRequests, title: words.Of("failure.throttled")},
}

var httpFailures = map[int]failure{
	http.StatusNotFound:         {http.StatusNotFound, words.Of("failure.notFound"), words.Of("failure.noPage")},
	http.StatusMethodNotAllowed: {http.StatusMethodNotAllowed, words.Of("failure.invalid"), words.Of("failure.wrongMethod")},
	http.StatusBadRequest:       {http.StatusBadRequest, words.Of("failure.invalid"), words.Of("failure.unreadable")},
	http.StatusRequestTimeout:   {http.StatusRequestTimeout, words.Of("failure.slow"), words.Of("failure.tooSlow")},
}

func backToPlay(c echo.Context) views.Link {
	return views.Link{Text: say(c, "failure.backToPlay"), Href: "/"}
}

// describe also sets the headers that go with the error.
func describe(c echo.Context, err error) failure {
	header := c.Response().Header()
	if p, ok := errors.AsType[*problem.Error](err); ok {
		header.Set(refusalHeader, string(p.Kind))
		if p.RetryAfter > 0 {
			header.Set("Retry-After", strconv.Itoa(int(math.Ceil(p.RetryAfter.Seconds()))))
		}
		f := problemFailures[p.Kind]
		f.message = p.Message
		return f
	}
	if h, ok := errors.AsType[*echo.HTTPError](err); ok && httpFailures[h.Code].status != 0 {
		return httpFailures[h.Code]
	}
	if errors.Is(err, play.ErrUnavailable) {
		header.Set("Retry-After", "1")
		return failure{http.StatusServiceUnavailable, words.Of("failure.unavailable"), words.Of("failure.noDatabase")}
	}
	return failure{http.StatusInternalServerError, words.Of("failure.broken"), words.Of("failure.ourFault")}
}

func (s *server) handleError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	ctx, f := c.Request().Context(), describe(c, err)
	if c.Path() == "/sync" {
		declareLanguage(c)
		_ = c.String(f.status, f.message.In(ctx)) // if this fails, the visitor has gone
		return
	}
	if sessionOf(c) == nil && f.status == http.StatusNotFound {
		_ = s.loadSession(c) // without it the header is merely anonymous
	}
	way := backToPlay(c)
	switch r := c.Request(); {
	case isOfPupil(err):
		way = views.Link{Text: say(c, "link.typeCode"), Href: "/join"}
	case problem.Is(err, problem.SignIn):
		way = views.Link{Text: say(c, "signin.title"), Href: "/signin"}
	case errors.Is(err, class.ErrNoClass), errors.Is(err, play.ErrNoTask):
		way = views.Link{Text: say(c, "class.title"), Href: "/classes"}
		if visitorOf(c).PlayerID == 0 { // most likely a pupil who was signed out
			way = views.Link{Text: say(c, "join.title"), Href: "/join"}
		}
	case f.status >= http.StatusInternalServerError && r.Method != http.MethodPost:
		way = views.Link{Text: say(c, "failure.tryAgain"), Href: cmp.Or(localAddress(r.URL.RequestURI()), "/")}
	}
	_ = s.showMessage(c, f.status, f.title.In(ctx), f.message.In(ctx), way)
}

func isOfPupil(err error) bool {
	wrong, ok := errors.AsType[play.WrongOwnerError](err)
	return ok && wrong.Owner == play.Pupil
}

// showMessage is a page that says one thing, and offers a way on.
func (s *server) showMessage(c echo.Context, status int, title, message string, way views.Link) error {
	return renderPage(c, status, views.MessagePage(s.page(c, title, message), message, way))
}
