package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

const guestGamesPath = "/me/guest-games"

func (s *server) routeGuestGames(r router) {
	r.form("/guest-games", s.renewGuestGames)
	r.page(guestGamesPath, signedIn(func(c echo.Context) error { return s.showGuestGames(c, http.StatusOK, views.Form{}) }))
	r.form(guestGamesPath, playersForm("/me", "form", s.adoptGuestGames))
	r.page("/me/adoption", s.adoptionProgress)
}

func readClaim(c echo.Context) (account.Claim, error) {
	return play.ClaimOf(c.Request().PostForm["games"], c.FormValue("adopt") != "")
}

// guestGames lists this browser's guest games for the form at a path. A box
// that the request has already seen stays as its visitor left it.
func (s *server) guestGames(c echo.Context, formPath, cursor string) (views.GuestGames, error) {
	ctx, sent := c.Request().Context(), c.Request().PostForm
	list := views.GuestGames{Action: formPath, Named: c.FormValue("game"), All: sent.Get("adopt") != ""}
	games, older, err := s.Play.GuestGames(ctx, visitorOf(c).Session, list.Named, cursor)
	list.Older = older
	listed := strings.Fields(sent.Get("listed"))
	for _, g := range games {
		ticked := g.ID == list.Named || formPath == signUpPath && g.IsRecent()
		if slices.Contains(listed, g.ID) || slices.Contains(listed, g.Mark()) {
			ticked = false
		}
		list.Games = append(list.Games, views.GuestGame{
			ID: g.ID, Mark: g.Mark(), Title: g.Puzzle.Title.In(ctx), Moves: g.Moves, Won: g.Won, Idle: g.Idle,
			Ticked: ticked || slices.Contains(sent["games"], g.ID),
		})
	}
	return list, err
}

// renewGuestGames answers a list whose page has just uploaded games.
func (s *server) renewGuestGames(c echo.Context) error {
	list, err := s.guestGames(c, c.QueryParam("for"), "")
	if err != nil {
		return err
	}
	return render(c, http.StatusOK, views.GuestGamesFragment(list))
}

// guestOffer is what a player's own page offers them of this browser's guest games.
func (s *server) guestOffer(c echo.Context, cursor string) (offer views.GuestOffer, err error) {
	if !visitorOf(c).HasAccount() {
		return offer, nil
	}
	if offer.Adopting, err = s.Accounts.WinsToAdopt(c.Request().Context(), visitorOf(c)); err != nil {
		return offer, err
	}
	offer.GuestGames, err = s.guestGames(c, guestGamesPath, cursor)
	return offer, err
}

// addressAfterSignIn is where the form was to return to, unless there are guest games to tell of first.
func (s *server) addressAfterSignIn(c echo.Context, claim account.Claim) (string, error) {
	if !isFromPage(c) {
		return returnAddress(c), nil
	}
	ctx, visitor := c.Request().Context(), visitorOf(c)
	arrived, err := s.Play.Arrivals(ctx, visitor.Session, strings.Fields(c.FormValue("listed")), claim)
	if err != nil {
		return "", err
	}
	adopting, err := s.Accounts.WinsToAdopt(ctx, visitor)
	if len(arrived) == 0 && adopting == 0 {
		return returnAddress(c), err
	}
	query := url.Values{"next": {returnAddress(c)}, "arrived": {strings.Join(arrived, " ")}}
	if slices.Contains(arrived, c.FormValue("game")) {
		query.Set("game", c.FormValue("game"))
	}
	return withQuery(guestGamesPath, query), err
}

func (s *server) showGuestGames(c echo.Context, status int, typed views.Form) error {
	offer, err := s.guestOffer(c, c.FormValue("before"))
	if err != nil {
		return err
	}
	offer.Before, offer.Next = c.FormValue("before"), cmp.Or(localAddress(c.FormValue("next")), "/me")
	if sent, _ := c.FormParams(); sent.Has("arrived") {
		offer.Arrived, offer.Older = strings.Fields(sent.Get("arrived")), ""
		offer.Games = slices.DeleteFunc(offer.Games, func(g views.GuestGame) bool { return !slices.Contains(offer.Arrived, g.ID) })
	}
	return renderPage(c, status, views.GuestGamesPage(s.formPage(c, "guests.title", "guests.about", typed), offer, typed))
}

func (s *server) adoptGuestGames(c echo.Context) error {
	claim, err := readClaim(c)
	if err == nil {
		err = s.Accounts.Adopt(c.Request().Context(), visitorOf(c), claim)
	}
	if err == nil && len(claim.GameIDs) == 0 && !claim.AllWins {
		err = problem.New(problem.Invalid, "guests.tickOne")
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
