package web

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
	visitorKey = "visitor"
	sessionKey = "session"
)

// sessionStore is gorilla's sessions.Store over the database. A session's ID is
// the cookie's token, and its one value is the *account.Visitor.
type sessionStore struct {
	accounts *account.Service
	secure   func(*http.Request) bool
	address  func(*http.Request) string
}

var _ sessions.Store = (*sessionStore)(nil)

// Get returns the request's session, reading it once.
func (s *sessionStore) Get(r *http.Request, name string) (*sessions.Session, error) {
	return sessions.GetRegistry(r).Get(s, name)
}

// name is that of the only session cookie that this site writes.
func (s *sessionStore) name(r *http.Request) string {
	return sessionCookie + "_" + s.accounts.SiteID() + portSuffix(r)
}

// New reads the request's session: that of the first token that the database knows, or else a
// guest's with the first token. Even with an error it returns one, as gorilla requires.
func (s *sessionStore) New(r *http.Request, name string) (*sessions.Session, error) {
	session := sessions.NewSession(s, name)
	session.Options, session.IsNew = s.options(r), true
	visitor := account.NewVisitor(s.address(r))
	session.Values[visitorKey] = &visitor
	var damage error
	for _, cookie := range sessionCookies(r, name) {
		holder, err := s.accounts.Resume(r.Context(), cookie.Value, visitor.Address)
		switch {
		case errors.Is(err, account.ErrBadToken):
			if cookie.Name == name {
				damage = err
			}
		case err != nil:
			return session, err
		case holder.ID != 0:
			visitor, session.ID, session.IsNew = holder, holder.Token, false
			return session, nil
		case session.IsNew:
			visitor, session.IsNew = holder, false
		}
	}
	session.ID = visitor.Token
	return session, damage
}

// Save renews the session and sends its cookie.
func (s *sessionStore) Save(r *http.Request, w http.ResponseWriter, session *sessions.Session) error {
	visitor := session.Values[visitorKey].(*account.Visitor)
	// Sending a retired token back would undo a sign-in in another tab.
	if err := s.accounts.Renew(r.Context(), visitor); err != nil || visitor.Retired {
		return err
	}
	if session.ID != visitor.Token && IsLeaving(r, visitor) { // they have just signed in again
		ExpireCookie(w, LeavingCookie+play.OwnerTag(visitor.Session))
	}
	session.ID = visitor.Token
	cookie := sessions.NewCookie(session.Name(), session.ID, session.Options)
	cookie.Expires = time.Time{} // Max-Age says the same, whatever a device's clock does
	http.SetCookie(w, cookie)
	if _, err := r.Cookie(ownerCookie + portSuffix(r)); err == nil || visitor.PlayerID != 0 {
		s.sendOwner(r, w, visitor)
	}
	return nil
}

func (s *sessionStore) sendOwner(r *http.Request, w http.ResponseWriter, visitor *account.Visitor) {
	readable := s.options(r)
	readable.HttpOnly = false
	http.SetCookie(w, sessions.NewCookie(ownerCookie+portSuffix(r), play.OwnerTag(visitor.Session), readable))
}

// options are spelled out because gorilla's defaults lose the cookie on plain http.
func (s *sessionStore) options(r *http.Request) *sessions.Options {
	return &sessions.Options{
		Path: "/", MaxAge: int(account.CookieLife.Seconds()),
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.secure(r),
	}
}

// WithVisitor reads the request's session.
func (s *Site) WithVisitor(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.loadSession(c); err != nil {
			return err
		}
		err := next(c)
		if problem.Is(err, problem.NotYours) && s.Accounts.WasJustRetired(c.Request().Context(), VisitorOf(c)) {
			// The game may have joined the account since this upload set out. Told that it is
			// someone else's, the page would copy it. Told this, it tries again with its new cookie.
			return problem.New(problem.NoSession, "form.signedInMeanwhile")
		}
		return err
	}
}

func (s *Site) loadSession(c echo.Context) error {
	session, err := s.sessions.Get(c.Request(), s.sessions.name(c.Request()))
	if errors.Is(err, account.ErrBadToken) {
		c.Set(noticeKey, Say(c, "form.damagedCookie"))
	} else if err != nil {
		return err
	}
	c.Set(sessionKey, session)
	// A sign-in can end without this browser's knowledge: by expiry, or from elsewhere.
	if cookie, err := c.Cookie(ownerCookie + portSuffix(c.Request())); err == nil && cookie.Value != play.OwnerTag(VisitorOf(c).Session) {
		s.sessions.sendOwner(c.Request(), c.Response(), VisitorOf(c))
	}
	return nil
}

// SessionOf is nil on a route without WithVisitor.
func SessionOf(c echo.Context) *sessions.Session {
	session, _ := c.Get(sessionKey).(*sessions.Session)
	return session
}

// VisitorOf returns whoever sent the request.
func VisitorOf(c echo.Context) *account.Visitor {
	return SessionOf(c).Values[visitorKey].(*account.Visitor)
}

// SaveSession sets the session cookie.
func SaveSession(c echo.Context) error { return SessionOf(c).Save(c.Request(), c.Response()) }

// KeepSession gives a page's visitor this site's own cookie if it lacks their token. It leaves it
// alone otherwise, since a slow page could otherwise undo a sign-in in another tab.
func KeepSession(c echo.Context) error {
	if own, err := c.Cookie(SessionOf(c).Name()); err != nil || own.Value != VisitorOf(c).Token {
		return SaveSession(c)
	}
	return nil
}

// AfterSignOut redirects, with the new cookie if there is one.
func AfterSignOut(c echo.Context, next string) error {
	if VisitorOf(c).Token != SessionOf(c).ID { // sending an old token back could undo a sign-in
		if err := SaveSession(c); err != nil {
			return err
		}
	}
	return SeeOther(c, next)
}
