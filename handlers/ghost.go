package handlers

import (
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// ghostMode makes a race of the page, if the request names a ghost. One that cannot be raced leaves an ordinary game.
func (s *server) ghostMode(c echo.Context, shown onShow) (views.Mode, error) {
	ctx, id := c.Request().Context(), c.FormValue("ghost")
	if id == "" {
		return views.Mode{}, nil
	}
	ghost, err := s.Play.Ghost(ctx, visitorOf(c).Session, shown.Puzzle, id)
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		return views.NoGhostMode(refusal.Message.In(ctx)), nil
	} else if err != nil {
		return views.Mode{}, err
	}
	view := views.Ghost{ID: ghost.ID, Own: ghost.Own, Moves: ghost.Moves, Stride: ghost.Stride, Times: ghost.Times}
	if !ghost.Own {
		view.Name = ghost.PlayerName
	}
	return views.GhostMode(view, views.RaceClock{Ms: shown.Elapsed(), Started: shown.Game.Started(), Stopped: shown.Game.Won()}), nil
}
