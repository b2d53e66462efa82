package handlers

import (
	"context"
	"net/http"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

// reachView is what a page's script needs to weigh the server's games against the device's.
func (s *server) reachView(ctx context.Context, opened play.Opened) views.Reach {
	reach := views.Reach{Games: []views.GameCopy{s.copyView(opened.LiveGame)}}
	if split := opened.Split; split != nil {
		reach.Games[0].Split, reach.JustSplit = split.ID, opened.Stored.MovedAt <= split.CreatedAt
	}
	if opened.Other != nil {
		reach.Games, reach.Other = append(reach.Games, s.copyView(opened.Other)), new(s.unfinishedView(ctx, opened.Other))
	}
	return reach
}

func (s *server) copyView(live *play.LiveGame) views.GameCopy {
	g := live.Stored
	view := views.GameCopy{
		ID: g.ID, Stored: g.Version != 0, Assisted: g.Assisted, Log: g.Log, Times: play.FormatTimes(live.Times), Age: live.Age,
	}
	if g.MovedAt != 0 {
		view.MoveAge = new(s.Play.Now().UnixMilli() - g.MovedAt)
	}
	return view
}

// gamesInReach answers a page that wants to catch up with other devices.
func (s *server) gamesInReach(c echo.Context) error {
	puzzle, err := s.Play.Puzzle(c.Request().Context(), c.QueryParam("puzzle"))
	if err != nil {
		return err
	}
	opened, err := s.openGame(c, puzzle)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{
		"owner": play.OwnerTag(visitorOf(c).Session), "games": s.reachView(c.Request().Context(), opened).Games,
	})
}

func (s *server) unfinishedView(ctx context.Context, live *play.LiveGame) views.UnfinishedGame {
	return views.UnfinishedGame{
		ID: live.Stored.ID, Puzzle: plainPuzzleView(ctx, live.Puzzle), Href: paths.Game(live.Puzzle, live.Stored.ID), Position: live.Game.Position(),
		Moves: live.Game.Moves(), Inputs: len(live.Stored.Log), Idle: s.Play.Now().Sub(live.LastMoved()), IsOneAttempt: live.IsOneAttempt,
	}
}

// unfinishedList is the part of the visitor's own page that has Continue and Discard.
func (s *server) unfinishedList(c echo.Context) (list views.Unfinished, err error) {
	ctx, session := c.Request().Context(), visitorOf(c).Session
	games, err := s.Play.Unfinished(ctx, session)
	if err != nil {
		return list, err
	}
	list = views.Unfinished{Owner: play.OwnerTag(session), Most: play.MaxUnfinished, Days: int(play.UnfinishedLife / (24 * time.Hour))}
	for _, live := range games {
		list.Games = append(list.Games, s.unfinishedView(ctx, live))
	}
	ended, found, err := s.Play.IsEnded(ctx, session, c.QueryParam("discarded"))
	if found {
		list.Discarded, list.WentOn, list.AnsweredAt = ended, !ended, s.Play.Now().UnixMilli()
	}
	return list, err
}

func (s *server) discard(c echo.Context) error {
	ref, err := gameRef(c)
	if err != nil {
		return err
	}
	if s.isSecondClick(c.FormValue("answered")) {
		return seeOther(c, "/me#unfinished")
	}
	if err := s.Play.Discard(c.Request().Context(), visitorOf(c).Session, ref); err != nil {
		return err
	}
	return seeOther(c, paths.With("/me", url.Values{"discarded": {ref.ID}}))
}
