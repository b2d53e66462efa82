package play

import (
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/puzzle"
)

func (s *handler) task(c echo.Context) error {
	task, err := s.Play.Task(c.Request().Context(), c.Param("id"))
	switch {
	case err != nil:
		return err
	case web.WantsPart(c):
		return s.pollPolicy(c, task)
	}
	return s.showGame(c, task)
}

// pollPolicy brings an open task its teacher's switches, and nothing while they are unchanged.
func (s *handler) pollPolicy(c echo.Context, task puzzle.Puzzle) error {
	policy, err := s.Play.TaskPolicy(c.Request().Context(), web.VisitorOf(c).Session, task)
	if err != nil {
		return err
	}
	shown := web.PuzzleView(c.Request().Context(), task, policy)
	stamp := web.StampOf(shown)
	if stamp == c.QueryParam("seen") {
		return c.NoContent(http.StatusNoContent)
	}
	teacher := pages.Teacher{Lesson: shown.Teaching, Prediction: pages.Prediction{Disks: puzzle.FirstPrediction().Disks}}
	return web.RenderPage(c, http.StatusOK, pages.PolicyFragment(s.puzzlePage(c, task, shown), shown, stamp, teacher))
}

func (s *handler) taskMode(_ echo.Context, shown onShow) (pages.Mode, error) {
	return pages.TaskMode(shown.board.Puzzle, web.StampOf(shown.board.Puzzle)), nil
}
