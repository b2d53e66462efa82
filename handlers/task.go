package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
)

func (s *server) task(c echo.Context) error {
	task, err := s.Play.Task(c.Request().Context(), c.Param("id"))
	switch {
	case err != nil:
		return err
	case wantsPart(c):
		return s.pollPolicy(c, task)
	}
	return s.showGame(c, task)
}

// pollPolicy brings an open task its teacher's switches, and nothing while they are unchanged.
func (s *server) pollPolicy(c echo.Context, task puzzle.Puzzle) error {
	policy, err := s.Play.TaskPolicy(c.Request().Context(), visitorOf(c).Session, task)
	if err != nil {
		return err
	}
	shown := puzzleView(c.Request().Context(), task, policy)
	stamp := stampOf(shown)
	if stamp == c.QueryParam("seen") {
		return c.NoContent(http.StatusNoContent)
	}
	teacher := views.Teacher{Lesson: shown.Teaching, Prediction: views.Prediction{Disks: puzzle.FirstPrediction().Disks}}
	return renderPage(c, http.StatusOK, views.PolicyFragment(s.puzzlePage(c, task, shown), shown, stamp, teacher))
}

func (s *server) taskMode(_ echo.Context, shown onShow) (views.Mode, error) {
	return views.TaskMode(shown.board.Puzzle, stampOf(shown.board.Puzzle)), nil
}
