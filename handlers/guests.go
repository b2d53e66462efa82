package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
)

// guestGamesPath lists a browser's guest games. With ask=1 it has only those that its player has yet to answer for.
const guestGamesPath = "/me/guest-games"

func (s *server) routeGuestGames(r router) {
	r.page(guestGamesPath, signedIn(func(c echo.Context) error { return s.showGuestGames(c, http.StatusOK, views.Form{}) }))
	r.form(guestGamesPath, playersForm("/me", "form", s.answerForGuestGames))
	r.page("/me/adoption", s.adoptionProgress)
}

func readClaim(c echo.Context) (account.Claim, error) {
	return play.ClaimOf(c.Request().PostForm["games"], c.FormValue("adopt") != "")
}

func (s *server) adoptLessonsIfAsked(c echo.Context) error {
	if c.FormValue("lessons") == "" {
		return nil
	}
	return s.Accounts.AdoptAllOf(c.Request().Context(), visitorOf(c), puzzle.LessonNames())
}

// addressAfterSignIn is where the form was to return to, unless there are guest games to ask about first.
func (s *server) addressAfterSignIn(c echo.Context) (string, error) {
	if !isFromPage(c) {
		return returnAddress(c), nil
	}
	offer, err := s.guestOffer(c, true, "")
	if err != nil || offer.IsEmpty() {
		return returnAddress(c), err
	}
	return paths.With(guestGamesPath, url.Values{"ask": {"1"}, "next": {returnAddress(c)}}), nil
}

// offeredSince is the moment after which a guest's games are on offer.
func (s *server) offeredSince(c echo.Context, asks bool) (int64, error) {
	if !asks {
		return 0, nil
	}
	return s.Play.AnsweredUpTo(c.Request().Context(), visitorOf(c).Session)
}

func (s *server) guestOffer(c echo.Context, asks bool, cursor string) (offer views.GuestOffer, err error) {
	ctx := c.Request().Context()
	offer = views.GuestOffer{Asks: asks, Before: cursor, ShownAt: s.Play.Now().UnixMilli(), Next: cmp.Or(localAddress(c.FormValue("next")), "/me")}
	since, err := s.offeredSince(c, asks)
	if err != nil {
		return offer, err
	}
	page, err := s.Play.GuestGames(ctx, visitorOf(c).Session, since, cursor)
	if err != nil {
		return offer, err
	}
	offer.Older, offer.HasLessons, offer.LessonsDone, offer.Lessons = page.Next, page.HasLessons, page.LessonsDone, len(puzzle.Lessons())
	for _, g := range page.Games {
		offer.Games = append(offer.Games, views.GuestGame{
			ID: g.ID, Title: g.Puzzle.Title.In(ctx), Moves: g.Moves, Won: g.Won, Idle: g.Idle, Ticked: slices.Contains(c.Request().PostForm["games"], g.ID),
		})
	}
	offer.Adopting, err = s.Accounts.WinsToAdopt(ctx, visitorOf(c))
	return offer, err
}

func (s *server) showGuestGames(c echo.Context, status int, typed views.Form) error {
	offer, err := s.guestOffer(c, c.FormValue("ask") != "", c.FormValue("before"))
	if err != nil {
		return err
	}
	if offer.Asks && offer.IsEmpty() {
		return seeOther(c, offer.Next)
	}
	return renderPage(c, status, views.GuestGamesPage(s.formPage(c, "guests.title", "guests.about", typed), offer, typed))
}

func (s *server) answerForGuestGames(c echo.Context) error {
	err := s.adoptAsAnswered(c)
	if shownAt, _ := strconv.ParseInt(c.FormValue("shown"), 10, 64); err == nil && c.FormValue("ask") != "" {
		err = s.Play.NoteAnswer(c.Request().Context(), visitorOf(c).Session, shownAt)
	}
	if err == nil {
		return seeOther(c, cmp.Or(localAddress(c.FormValue("next")), "/me"))
	}
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	return s.showGuestGames(c, status, typed)
}

func (s *server) adoptAsAnswered(c echo.Context) error {
	ctx, visitor := c.Request().Context(), visitorOf(c)
	switch c.FormValue("answer") {
	case "none":
		return s.Accounts.Adopt(ctx, visitor, account.Claim{})
	case "all":
		return s.adoptAll(c)
	}
	claim, err := readClaim(c)
	if err == nil {
		err = s.Accounts.Adopt(ctx, visitor, claim)
	}
	if err == nil && len(claim.GameIDs) == 0 && !claim.AllWins && c.FormValue("lessons") == "" {
		return problem.New(problem.Invalid, "guests.tickOne")
	}
	if err != nil {
		return err
	}
	return s.adoptLessonsIfAsked(c)
}

// adoptAll takes what the page offered, and its later pages.
func (s *server) adoptAll(c echo.Context) error {
	ctx, visitor := c.Request().Context(), visitorOf(c)
	since, err := s.offeredSince(c, c.FormValue("ask") != "")
	if err != nil {
		return err
	}
	claim, err := s.Play.ClaimOfAll(ctx, visitor.Session, since)
	if err == nil && c.FormValue("with-lessons") != "" {
		err = s.Accounts.AdoptAllOf(ctx, visitor, puzzle.LessonNames())
	}
	if err != nil {
		return err
	}
	return s.Accounts.Adopt(ctx, visitor, claim)
}

func (s *server) adoptionProgress(c echo.Context) error {
	if _, err := s.Accounts.Player(c.Request().Context(), visitorOf(c)); err != nil {
		return err
	}
	left, err := s.Accounts.WinsToAdopt(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.AdoptionFragment(left))
}
