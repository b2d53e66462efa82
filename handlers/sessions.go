package handlers

import (
	"errors"
	"net/http"
	"time"

	"github.com/gorilla/sessions"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
)

const (
	sessionCookie = "hanoi_session"
	ownerCookie   = "hanoi_owner" // tells an offline page who is playing; the server never believes it
	visitorKey    = "visitor"
	sessionKey    = "session"
)

// sessionStore is gorilla's sessions.Store over the database. A session's ID is
// the cookie's token, and its one value is the *account.Visitor.
type sessionStore struct {
	accounts *account.Service
	secure   bool
	address  func(*http.Request) string
}

var _ sessions.Store = (*sessionStore)(nil)

// Get returns the request's session, reading it once.
func (s *sessionStore) Get(r *http.Request, name string) (*sessions.Session, error) {
	return sessions.GetRegistry(r).Get(s, name)
}

// New reads the request's session. Even with an error it returns one, as gorilla requires.
func (s *sessionStore) New(r *http.Request, name string) (*sessions.Session, error) {
	session := sessions.NewSession(s, name)
	session.Options = s.options()
	var visitor account.Visitor
	var token string
	var err error
	if cookie, missing := r.Cookie(name); missing != nil {
		visitor = account.NewVisitor(s.address(r))
	} else {
		token = cookie.Value
		visitor, err = s.accounts.Resume(r.Context(), token, s.address(r))
	}
	session.ID, session.IsNew = visitor.Token, visitor.Token != token
	session.Values[visitorKey] = &visitor
	return session, err
}

// Save renews the session and sends its cookie.
func (s *sessionStore) Save(r *http.Request, w http.ResponseWriter, session *sessions.Session) error {
	visitor := session.Values[visitorKey].(*account.Visitor)
	// Sending a retired token back would undo a sign-in in another tab.
	if err := s.accounts.Renew(r.Context(), visitor); err != nil || visitor.Retired {
		return err
	}
	session.ID = visitor.Token
	cookie := sessions.NewCookie(session.Name(), session.ID, session.Options)
	cookie.Expires = time.Time{} // Max-Age says the same, whatever a device's clock does
	http.SetCookie(w, cookie)
	if _, err := r.Cookie(ownerCookie); err == nil || visitor.PlayerID != 0 {
		s.sendOwner(w, visitor)
	}
	return nil
}

func (s *sessionStore) sendOwner(w http.ResponseWriter, visitor *account.Visitor) {
	readable := s.options()
	readable.HttpOnly = false
	http.SetCookie(w, sessions.NewCookie(ownerCookie, play.OwnerTag(visitor.Session), readable))
}

// options are spelled out because gorilla's defaults lose the cookie on plain http.
func (s *sessionStore) options() *sessions.Options {
	return &sessions.Options{
		Path: "/", MaxAge: int(account.SessionLifetime.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.secure,
	}
}

func (s *server) withVisitor(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.loadSession(c); err != nil {
			return err
		}
		err := next(c)
		if problem.Is(err, problem.NotYours) && s.Accounts.WasJustRetired(c.Request().Context(), visitorOf(c)) {
			// The game may have joined the account since this upload set out. Told that it is
			// someone else's, the page would copy it. Told this, it tries again with its new cookie.
			return problem.New(problem.NoSession, "form.signedInMeanwhile")
		}
		return err
	}
}

func (s *server) loadSession(c echo.Context) error {
	session, err := s.sessions.Get(c.Request(), sessionCookie)
	if errors.Is(err, account.ErrBadToken) {
		c.Set(noticeKey, say(c, "form.damagedCookie"))
	} else if err != nil {
		return err
	}
	c.Set(sessionKey, session)
	// A sign-in can end without this browser's knowledge: by expiry, or from elsewhere.
	if cookie, err := c.Cookie(ownerCookie); err == nil && cookie.Value != play.OwnerTag(visitorOf(c).Session) {
		s.sessions.sendOwner(c.Response(), visitorOf(c))
	}
	return nil
}

func sessionOf(c echo.Context) *sessions.Session {
	session, _ := c.Get(sessionKey).(*sessions.Session)
	return session
}

func visitorOf(c echo.Context) *account.Visitor {
	return sessionOf(c).Values[visitorKey].(*account.Visitor)
}

func sentCookie(c echo.Context) bool {
	_, err := c.Cookie(sessionCookie)
	return err == nil
}

func saveSession(c echo.Context) error { return sessionOf(c).Save(c.Request(), c.Response()) }

// keepSession gives a page's visitor a cookie if they have none. It leaves theirs
// alone, since a slow page could otherwise undo a sign-in in another tab.
func keepSession(c echo.Context) error {
	if sessionOf(c).IsNew {
		return saveSession(c)
	}
	return nil
}
