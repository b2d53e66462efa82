package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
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
	view, err := s.reviewView(c, review)
	if err != nil {
		return err
	}
	view.Page = s.page(c, say(c, "review.title", "puzzle", review.Puzzle.Title), say(c, "review.about"))
	view.Script, view.Leaderboard = "replay", nearestLeaderboard(review.Puzzle)
	// A link from outside is a challenge, which the replay would spoil.
	view.IsChallenge = view.Race != "" && !review.IsOwn && referringAddress(c) == "" && c.QueryParam("step") == ""
	if !review.IsPrivate {
		s.unfurlReview(c, &view.Page, review)
	}
	if view.Replay, err = replayView(c, review.Puzzle.Rods, len(view.Steps)); err != nil {
		return err
	}
	c.Response().Header().Set("X-Robots-Tag", "noindex")
	page := views.ReviewPage(view)
	if !review.Policy.Site {
		view.MyClass, view.StaysInClass = view.Puzzle.Class, true
	}
	if !review.Won() || !review.Policy.Par {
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
	way := views.Link{Text: say(c, "review.unlock"), Href: paths.Puzzle(locked.Puzzle)}
	page := s.page(c, say(c, "review.lockedTitle"), say(c, "share.locked"))
	page.Unfurling = s.unfurling(c, locked.Puzzle.Title.In(c.Request().Context()))
	return renderPage(c, f.status, views.MessagePage(page, f.message.In(c.Request().Context()), way))
}

func (s *server) reviewView(c echo.Context, review play.Review) (views.Review, error) {
	judged, err := review.Judge()
	if err != nil {
		return views.Review{}, err
	}
	p := review.Puzzle
	view := views.Review{
		Row: s.playedRow(c, p, review.Result), Puzzle: puzzleView(c.Request().Context(), p, review.Policy),
		Steps: make([]views.ReviewStep, 0, len(judged.Steps)), Perfect: judged.Perfect, Mistake: judged.Mistake, Better: judged.Better,
	}
	view.Name, view.Par = review.PlayerName, p.Par
	if slices.Contains(p.Modes(), puzzle.GhostMode) {
		view.Race = paths.Ghost(p, review.ReplayID)
	}
	if judged.Mistake > 0 {
		view.TryAgain = paths.Practice(p.Rods, judged.Steps[judged.Mistake-1].Before) + "&fresh=1"
	}
	var last views.ReviewStep
	for _, step := range judged.Steps {
		ms := review.Times[step.Input]
		last = views.ReviewStep{Step: step, Move: last.Move, Ms: ms, Pause: ms - last.Ms}
		if step.Event.Effect == game.Moved {
			last.Move++
		}
		view.Steps = append(view.Steps, last)
	}
	return view, nil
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
