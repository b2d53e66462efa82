package play

import (
	"context"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
)

// otherGamesView is what a page's script needs to weigh the server's games against the device's.
func (s *handler) otherGamesView(ctx context.Context, opened play.Opened) pages.OtherGames {
	others := pages.OtherGames{Games: []pages.GameCopy{s.copyView(opened.LiveGame)}}
	if split := opened.Split; split != nil {
		others.Games[0].Split, others.JustSplit = split.ID, opened.Stored.MovedAt <= split.CreatedAt
	}
	if opened.Other != nil {
		others.Games, others.Other = append(others.Games, s.copyView(opened.Other)), new(s.UnfinishedView(ctx, opened.Other))
	}
	return others
}

func (s *handler) copyView(live *play.LiveGame) pages.GameCopy {
	g := live.Stored
	view := pages.GameCopy{
		ID: g.ID, Stored: g.Version != 0, Assisted: g.Assisted, Log: g.Log, Times: play.FormatTimes(live.Times), Age: live.Age,
	}
	if g.MovedAt != 0 {
		view.MoveAge = new(s.Play.Now().UnixMilli() - g.MovedAt)
	}
	return view
}

// listGames answers a page that wants to catch up with other devices.
func (s *handler) listGames(c echo.Context) error {
	puzzle, err := s.Play.Puzzle(c.Request().Context(), c.QueryParam("puzzle"))
	if err != nil {
		return err
	}
	opened, err := s.openGame(c, puzzle)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{
		"owner": play.OwnerTag(web.VisitorOf(c).Session), "games": s.otherGamesView(c.Request().Context(), opened).Games,
	})
}
