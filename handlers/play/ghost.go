package play

import (
	"errors"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/problem"
)

// ghostMode makes a race of the page, if the request names a ghost. One that cannot be raced leaves an ordinary game.
func (s *handler) ghostMode(c echo.Context, shown onShow) (pages.Mode, error) {
	ctx, id := c.Request().Context(), c.FormValue("ghost")
	if id == "" {
		return pages.Mode{}, nil
	}
	ghost, err := s.Play.Ghost(ctx, web.VisitorOf(c).Session, shown.Puzzle, id)
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		return pages.NoGhostMode(refusal.Message.In(ctx)), nil
	} else if err != nil {
		return pages.Mode{}, err
	}
	view := pages.Ghost{ID: ghost.ID, Own: ghost.Own, Moves: ghost.Moves, Stride: ghost.Stride, Times: ghost.Times}
	if !ghost.Own {
		view.Name = ghost.PlayerName
	}
	return pages.GhostMode(view, pages.RaceClock{Ms: shown.Elapsed(), Started: shown.Game.Started(), Stopped: shown.Game.Won()}), nil
}
