package handlers

import (
	"errors"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// addGhost makes a race of the page, if the request names a ghost. One that cannot be raced leaves an ordinary game.
func (s *server) addGhost(c echo.Context, view *views.Play, puzzle play.Puzzle) error {
	ctx, id := c.Request().Context(), c.FormValue("ghost")
	if id == "" || !puzzle.IsScored() || puzzle.Task != nil { // there is no clock to race by, or no score to beat
		return nil
	}
	ghost, err := s.Play.Ghost(ctx, visitorOf(c).Session, puzzle, id)
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		view.NoGhost = refusal.Message.In(ctx)
		return nil
	}
	if err != nil {
		return err
	}
	view.Ghost = &views.Ghost{ID: ghost.ID, Own: ghost.Own, Moves: ghost.Moves, Stride: ghost.Stride, Times: ghost.Times}
	if !ghost.Own {
		view.Ghost.Name = ghost.PlayerName
	}
	view.Stylesheet, view.Here = "css/pages/game.css", puzzle.GhostAddress(ghost.ID)
	if view.Result != nil {
		view.Result.Ghost, view.Result.Here = view.Ghost, withQuery(view.Result.Here, url.Values{"ghost": {ghost.ID}})
	}
	return nil
}

// afterPress is the address of the page that follows a plain form. A race, a fresh board and a lesson's question go on there.
func afterPress(c echo.Context, puzzle play.Puzzle, query url.Values) string {
	for _, kept := range []string{"ghost", "fresh", "asked"} {
		if value := c.FormValue(kept); value != "" {
			query.Set(kept, value)
		}
	}
	return withQuery(puzzle.Address, query)
}
