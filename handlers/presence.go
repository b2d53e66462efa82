package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

const stillHerePath, notYouPath = "/still-here", "/not-you"

// openWhileIdle are the routes that upload what is waiting, or that change who is playing.
var openWhileIdle = []string{"/sync", "/sync/games", stillHerePath, notYouPath, "/join", "/join/:code", "/signin", "/signup", "/recover", "/signout"}

// checkPresence keeps a visitor's session alive, and asks a pupil who has been away
// for an hour whether it is still them. A page that renews itself is no sign of anybody.
func (s *server) checkPresence(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, visitor := c.Request(), visitorOf(c)
		switch {
		case isLeaving(r, visitor):
			visitor.AdoptsGames = false // a guest's games are now somebody else's
			if c.Path() != "/sync" && c.Path() != notYouPath {
				return turnAway(c)
			}
		case r.Method != http.MethodPost && wantsPart(c):
		case r.Method != http.MethodPost && s.Accounts.IsDueRenewal(visitor):
			if err := saveSession(c); err != nil {
				return err
			}
		case visitor.PupilOf == 0:
		case !s.Accounts.IsIdlePupil(visitor):
			if err := s.Accounts.NotePresence(r.Context(), visitor); err != nil {
				return err
			}
		case slices.Contains(openWhileIdle, c.Path()):
		case r.Method == http.MethodPost:
			return seeOther(c, stillHerePath)
		default:
			return seeOther(c, paths.With(stillHerePath, url.Values{"next": {withoutLanguage(r.URL.RequestURI())}}))
		}
		return next(c)
	}
}

func (s *server) stillHere(c echo.Context) error {
	if !s.Accounts.IsIdlePupil(visitorOf(c)) {
		return seeOther(c, returnAddress(c))
	}
	page := s.page(c, say(c, "presence.title"), say(c, "presence.why"))
	page.IdleAfter, page.StaysInClass = 0, true
	return renderPage(c, http.StatusOK, views.StillHerePage(page, returnAddress(c)))
}

func (s *server) confirmPresence(c echo.Context) error {
	if visitorOf(c).PupilOf != 0 {
		if err := s.Accounts.NotePresence(c.Request().Context(), visitorOf(c)); err != nil {
			return err
		}
		if err := saveSession(c); err != nil {
			return err
		}
	}
	return seeOther(c, returnAddress(c))
}

// isLeaving reports whether the visitor has pressed "Not you?" on a page that has yet to send their waiting games and sign them out.
func isLeaving(r *http.Request, v *account.Visitor) bool {
	if v.PlayerID == 0 {
		return false
	}
	_, err := r.Cookie(leavingCookie + play.OwnerTag(v.Session))
	return err == nil
}

func turnAway(c echo.Context) error {
	if wantsPart(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, notYouPath)
}

// turnOver stands in for every page of a pupil who is leaving.
func (s *server) turnOver(c echo.Context) error {
	if !isLeaving(c.Request(), visitorOf(c)) {
		return seeOther(c, "/")
	}
	page := s.anonymousPage(say(c, "presence.turnOver"), say(c, "link.leaving"))
	page.Owner, page.GuestBoard = play.OwnerTag(visitorOf(c).Session), s.guestBoard(c)
	return renderPage(c, http.StatusOK, views.TurnOverPage(page))
}

// handOver signs out whoever is at a shared computer, and leaves it ready for the next pupil.
// One that arrives late, when somebody else has signed in, signs nobody out.
func (s *server) handOver(c echo.Context) error {
	if checkPageOwner(c) != nil {
		return seeOther(c, "/")
	}
	leaver := play.OwnerTag(visitorOf(c).Session)
	code, err := s.Classes.Leave(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	expireCookie(c.Response(), leavingCookie+leaver)
	next := "/join"
	if code != "" {
		next = joinAddress(code)
	}
	return afterSignOut(c, cmp.Or(localAddress(c.FormValue("next")), next))
}
