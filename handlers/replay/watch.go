package replay

import (
	"maps"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/replay"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
)

func (s *handler) watch(c echo.Context) error { return s.WithSetup(c, s.showSolution) }

func (s *handler) showSolution(c echo.Context, p puzzle.Puzzle) error {
	ctx := c.Request().Context()
	solution, err := s.Play.Solve(p)
	if err != nil {
		return err
	}
	title := puzzle.Titled(words.Of("watch.title", "count", p.Start.Disks(), "rods", p.Rods), p.Puzzle).In(ctx)
	view := pages.Watch{Page: s.Page(c, title, web.Say(c, "watch.about")), Puzzle: web.PlainPuzzleView(ctx, p), Setup: web.SetupForm(p)}
	view.Script, view.Plan = "replay", solution.Plan
	if view.Replay, err = replayView(c, p.Puzzle, len(solution.Moves)); err != nil {
		return err
	}
	view.Replay.Frames = pages.NarrateSolution(ctx, p.Start, solution.Moves)
	view.Replay.Params = web.SetupParams(p)
	view.EmbedAddress = s.Origin(c) + web.SetupAddress(c, "/embed/watch", p)
	if web.IsEmbedded(c) {
		view.Embeds, view.Script, view.Replay.IsEmbedded = web.SetupAddress(c, "/watch", p), "embed-watch", true
		maps.Copy(view.Replay.Params, web.EmbedParams(c))
	}
	if isProjected(c) {
		if view.Projector, err = project(c, &view.Replay, p.Puzzle, solution); err != nil {
			return err
		}
		view.Styles = append(view.Styles, "css/pages/watch-projector.css")
	}
	return web.RenderPage(c, http.StatusOK, pages.WatchPage(view))
}
