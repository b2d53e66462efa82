package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// reviewRoom bounds the inputs being reviewed at once. The longest game takes
// megabytes to judge and render, so several such take turns.
var reviewRoom = semaphore.NewWeighted(2 * play.MaxInputs)

func (s *server) review(c echo.Context) error {
	review, err := s.Play.Review(c.Request().Context(), visitorOf(c).Session, c.Param("id"))
	if locked, ok := errors.AsType[play.LockedError](err); ok {
		return s.showLocked(c, locked)
	}
	if err != nil {
		return err
	}
	return s.showReview(c, review)
}

func (s *server) showReview(c echo.Context, review play.Review) error {
	if err := reviewRoom.Acquire(c.Request().Context(), int64(len(review.Log))); err != nil {
		return nil // the visitor has gone
	}
	leave := sync.OnceFunc(func() { reviewRoom.Release(int64(len(review.Log))) })
	defer leave()
	view, err := reviewView(c.Request().Context(), review)
	if err != nil {
		return err
	}
	view.Page = s.page(c, say(c, "review.title", "puzzle", review.Puzzle.Title), say(c, "review.about"))
	view.Scripts, view.Leaderboard = s.scripts["replay"], nearestLeaderboard(review.Puzzle)
	if !review.IsPrivate {
		s.unfurlReview(c, &view.Page, review)
	}
	if view.Replay, err = replayView(c, review.Puzzle.Rods, len(view.Steps)); err != nil {
		return err
	}
	c.Response().Header().Set("X-Robots-Tag", "noindex")
	page := views.ReviewPage(view)
	if !review.Won() || review.Puzzle.HidesPar {
		view.Par, view.OnlyClass = review.Puzzle.ShownPar(), onlyClass(c, review.Puzzle)
		page = views.ReplayOnlyPage(view, views.Link{Text: say(c, "task.toClass"), Href: view.Puzzle.Class})
	}
	return renderPage(c, http.StatusOK, templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		defer leave() // before the page is sent, so that a slow reader holds nobody up
		return page.Render(ctx, w)
	}))
}

// showLocked leads to the puzzle that unlocks a replay.
func (s *server) showLocked(c echo.Context, locked play.LockedError) error {
	f := describe(c, locked)
	way := views.Link{Text: say(c, "review.unlock"), Href: locked.Puzzle.Address}
	page := s.page(c, say(c, "review.lockedTitle"), say(c, "share.locked"))
	page.Unfurling = s.unfurling(c, locked.Puzzle.Title.In(c.Request().Context()))
	return renderPage(c, f.status, views.MessagePage(page, f.message.In(c.Request().Context()), way))
}

func reviewView(ctx context.Context, review play.Review) (views.Review, error) {
	view := views.Review{Row: playedRow(ctx, review.Puzzle, review.Result), Puzzle: puzzleView(ctx, review.Puzzle)}
	steps, err := review.Steps()
	if err != nil {
		return view, err
	}
	view.Name, view.Steps = review.PlayerName, make([]views.ReviewStep, 0, len(steps))
	solver, err := game.NewSolver(review.Puzzle.Puzzle)
	if err != nil {
		return view, err
	}
	view.Race, view.Perfect = review.Puzzle.GhostAddress(review.ReplayID), perfectWalk(solver, review.Puzzle.Start, steps)
	var last views.ReviewStep
	for i, step := range steps {
		ms := review.Times[step.Input]
		last = views.ReviewStep{Step: step, Move: last.Move, Ms: ms, Pause: ms - last.Ms}
		if step.Event.Effect == game.Moved {
			last.Move++
		}
		view.Steps = append(view.Steps, last)
		if step.Cost > 0 && view.Mistake == 0 {
			view.Mistake, view.Better = i+1, solver.BestMoves(step.Before)[0]
			view.TryAgain = play.PracticeAddress(review.Puzzle.Rods, step.Before) + "&fresh=1"
		}
	}
	return view, nil
}

// perfectWalk keeps to the game for as long as that was perfect, since a scramble may have two shortest ways.
func perfectWalk(solver game.Solver, start game.Position, steps []game.Step) []game.Position {
	walk := []game.Position{start}
	for i := 0; i < len(steps) && steps[i].Best; i++ {
		walk = append(walk, steps[i].After)
	}
	for _, move := range solver.Solve(walk[len(walk)-1]) {
		walk = append(walk, walk[len(walk)-1].After(move))
	}
	return walk
}

// replayView stands at the step that the address names, moved by the button pressed.
func replayView(c echo.Context, rods, last int) (views.Replay, error) {
	step, err := strconv.Atoi(cmp.Or(c.FormValue("step"), "0"))
	if err != nil || step < 0 || step > last {
		return views.Replay{}, problem.New(problem.Invalid, "replay.badStep", "last", last)
	}
	went := c.FormValue("go")
	if to, ok := map[string]int{"reset": 0, "back": max(step-1, 0), "forward": min(step+1, last), "end": last}[went]; ok {
		step = to
	}
	return views.Replay{Rods: rods, Step: step, Went: went, Action: c.Request().URL.EscapedPath()}, nil
}
