package handlers

import (
	"fmt"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *server) home(c echo.Context) error {
	return c.Redirect(http.StatusFound, play.Levels()[0].Address)
}

func (s *server) level(c echo.Context) error {
	puzzle, err := play.LevelNamed(c.Param("level"))
	if err != nil {
		return err
	}
	return s.showGame(c, puzzle)
}

func (s *server) showGame(c echo.Context, puzzle play.Puzzle) error {
	view, err := s.playView(c, puzzle)
	if err != nil {
		return err
	}
	return renderPage(c, http.StatusOK, views.PlayPage(view))
}

// playView is the page of a puzzle's current game.
func (s *server) playView(c echo.Context, puzzle play.Puzzle) (view views.Play, err error) {
	// The cookie comes with the page, so that a lost reply to the first move cannot strand the game.
	if err := s.keepSession(c); err != nil {
		return view, err
	}
	live, err := s.Play.Current(c.Request().Context(), visitorOf(c).Session, puzzle)
	if err != nil {
		return view, err
	}
	if c.QueryParam("did") == didHint {
		if err := live.Advise(); err != nil {
			return view, err
		}
	}
	view = views.Play{
		Puzzle: puzzleView(c.Request().Context(), puzzle), Levels: levelViews(c.Request().Context()),
		GameID: live.Stored.ID, NextID: play.NewGameID(), Stored: live.Stored.Version != 0,
	}
	if view.Board, err = boardView(c.Request().Context(), live); err != nil {
		return view, err
	}
	view.Page = s.page(c, view.Puzzle.Title, fmt.Sprintf(
		"Play the Tower of Hanoi with %s on %d rods, in a par of %d moves. By touch, keyboard or screen reader, online or off.",
		views.Count(puzzle.Start.Disks(), "disk"), puzzle.Rods, puzzle.Par))
	s.locate(&view.Page, view.Puzzle.Href)
	view.Leaderboard, view.Scripts = nearestLeaderboard(puzzle), s.scripts["play"]
	s.applySettings(c, &view, puzzle)
	narrate(c, &view, live)

	view.Stylesheet = "css/game.css"
	switch {
	default:
		view.Stylesheet = "css/level.css"
	case puzzle.ShowsDistance:
		view.Setup, view.WatchFromHere = new(setupForm(puzzle)), view.Puzzle.Watch
		if view.Result == nil {
			view.WatchFromHere = play.SolutionAddress(puzzle.Rods, view.Position)
		}
	case !puzzle.Day.IsZero():
		err = s.addDaily(c, &view, puzzle)
	}
	return view, err
}

// What a plain form did, as told to the page that it redirects to.
const (
	didHint    = "hint"
	didBoard   = "board"
	didTime    = "time"
	didRestart = "restart"
	didAsk     = "ask"
	didNothing = "stale"
)

// narrate does for a plain form what the page's script does for itself: it says
// what happened, and keeps the focus on the control that was used.
func narrate(c echo.Context, view *views.Play, live *play.LiveGame) {
	view.Focus = c.QueryParam("focus")
	switch c.QueryParam("did") {
	case didHint:
		view.Announcement = view.Advice()
	case didBoard:
		view.Announcement = view.ReadOut()
	case didTime:
		view.Announcement = "Time: " + views.SpokenTime(view.Elapsed()) + "."
	case didRestart:
		view.Announcement = say(c, "game.restarted")
	case didAsk:
		view.Announcement, view.Confirming = views.RestartQuestion(view.Moves), true
	case didNothing:
		view.Announcement = "That page was out of date, so nothing was played. This is the game now."
	}
	if since, err := strconv.Atoi(c.QueryParam("since")); err == nil && view.Announcement == "" {
		if view.Result != nil {
			view.Announcement = view.Result.Victory() + " " + view.Result.Place(c.Request().Context())
		} else if event, ok := live.LastEvent(since); ok {
			view.Announcement = view.Describe(c.Request().Context(), event)
		}
	}
}
