package handlers

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *server) home(c echo.Context) error {
	if id := visitorOf(c).PupilOf; id != 0 && c.Path() == "/" {
		return c.Redirect(http.StatusFound, play.ClassAddress(id))
	}
	return c.Redirect(http.StatusFound, play.Levels()[0].Address)
}

func (s *server) level(c echo.Context) error {
	puzzle, err := play.LevelNamed(c.Param("level"))
	if err != nil {
		return err
	}
	if puzzle.Name != strings.TrimSpace(c.Param("level")) { // a tower of a level's size
		return c.Redirect(http.StatusFound, (&url.URL{Path: puzzle.Address, RawQuery: c.QueryString()}).String())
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

func (s *server) openGame(c echo.Context, puzzle play.Puzzle) (play.Opened, error) {
	opening := play.Opening{GameID: c.FormValue("game"), Fresh: c.FormValue("fresh") != "" || c.FormValue("ghost") != ""}
	return s.Play.Open(c.Request().Context(), visitorOf(c).Session, puzzle, opening)
}

// playView is the page of the game that the request names, or of the puzzle's current one.
func (s *server) playView(c echo.Context, puzzle play.Puzzle) (view views.Play, err error) {
	ctx := c.Request().Context()
	// The cookie comes with the page, so that a lost reply to the first move cannot strand the game.
	if err := keepSession(c); err != nil {
		return view, err
	}
	opened, err := s.openGame(c, puzzle)
	if err == nil && c.QueryParam("did") == didHint {
		err = opened.Advise()
	}
	if err != nil {
		return view, err
	}
	view = views.Play{
		Puzzle: puzzleView(ctx, puzzle), Levels: levelViews(ctx), Reach: s.reachView(ctx, opened),
		GameID: opened.Stored.ID, NextID: play.NewGameID(), Stored: opened.Stored.Version != 0, Elapsed: opened.Elapsed(),
		IsFresh: opened.Stored.Version == 0 && c.FormValue("fresh") != "",
	}
	if view.Board, err = boardView(c, opened.LiveGame); err != nil {
		return view, err
	}
	view.Page = s.page(c, view.Puzzle.Title, say(c, "play.about", "count", puzzle.Start.Disks(), "rods", puzzle.Rods, "par", puzzle.Par))
	s.locate(c, &view.Page, puzzle.Address)
	switch view.Languages.Back = puzzle.Address; {
	case view.Stored:
		view.Languages.Back = opened.Address()
	case view.IsFresh:
		view.Languages.Back = puzzle.FreshAddress()
	}
	view.Leaderboard, view.Scripts, view.Stylesheet = nearestLeaderboard(puzzle), s.scripts["game"], "css/pages/game.css"
	s.applySettings(c, &view, puzzle)
	if err := s.addGhost(c, &view, puzzle); err != nil {
		return view, err
	}
	s.narrate(c, &view, opened.LiveGame)

	if puzzle.ShowsDistance {
		addPractice(&view, puzzle)
		view.Link = s.origin(c) + puzzle.Address
	}
	if puzzle.HasSpeedMode && view.Speed.On {
		err = s.addSpeed(c, &view, puzzle)
	}
	if puzzle.Lesson != nil {
		err = s.addLesson(c, &view, opened.LiveGame)
	}
	if puzzle.Task != nil {
		s.addTaskRules(c, &view, puzzle)
	}
	if puzzle.CountsFirstFinish() {
		err = s.addDaily(c, &view, opened)
	}

	return view, err
}

func addPractice(view *views.Play, puzzle play.Puzzle) {
	view.Stylesheet, view.Setup, view.WatchFromHere = "css/pages/game.css", new(setupForm(puzzle)), puzzle.Solution
	if view.Result == nil {
		view.WatchFromHere = play.SolutionAddress(puzzle.Rods, view.Position)
	}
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
// what happened, and keeps the focus on the control that was used. It says
// nothing that the game on show does not bear out.
func (s *server) narrate(c echo.Context, view *views.Play, live *play.LiveGame) {
	ctx := c.Request().Context()
	view.Focus = c.QueryParam("focus")
	switch did := c.QueryParam("did"); {
	case did == didHint:
		view.Announcement = view.Advise(ctx)
	case did == didBoard:
		view.Announcement = view.Read(ctx)
	case did == didTime:
		view.Announcement = say(c, "game.time", "time", words.Duration(view.Elapsed))
	case did == didRestart && live.IsOneAttempt && view.Position == live.Puzzle.Start:
		view.Announcement = say(c, "daily.rewound")
	case did == didRestart && live.Stored.Log == "":
		view.Announcement = say(c, "game.restarted")
	case did == didAsk && live.AsksBeforeRestart():
		view.Announcement = say(c, "game.restartQuestion", "count", view.Moves)
		view.Confirming, view.AskedAt = true, s.Play.Now().UnixMilli()
	case did == didNothing:
		view.Announcement = say(c, "sync.stalePage")
	}
	if since, err := strconv.Atoi(c.QueryParam("since")); err == nil && view.Announcement == "" && view.Lesson == nil {
		if view.Result != nil {
			view.Announcement = languageOf(c).Paragraph(view.Result.Announce(ctx), view.Result.Place(ctx), view.Result.AnnounceRace(ctx))
		} else if event, ok := live.LastEvent(since); ok {
			view.Announcement = view.Describe(ctx, event)
		}
	}
}
