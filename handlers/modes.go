package handlers

import (
	"context"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// onShow is the game that a page's modes stand beside.
type onShow struct {
	play.Opened
	board    views.Board
	settings views.Settings
}

// A mode makes its view for a game, or the zero view if it is not wanted just now.
// It also makes a blank one for the offline page, which its script fills in.
type mode struct {
	name  puzzle.Mode
	view  func(*server, echo.Context, onShow) (views.Mode, error)
	blank func(context.Context) views.Mode
}

// modes are in the order in which their parts stand on the offline page.
var modes = []mode{
	{puzzle.LevelMode, (*server).levelMode, blankLevelMode},
	{puzzle.TowerMode, (*server).towerMode, blankTowerMode},
	{puzzle.SpeedMode, (*server).speedMode, blankSpeedMode},
	{puzzle.DailyMode, (*server).dailyMode, views.BlankDailyMode},
	{puzzle.PracticeMode, (*server).practiceMode, views.BlankPracticeMode},
	{puzzle.LessonMode, (*server).lessonMode, blankLessonMode},
	{puzzle.CourseMode, (*server).courseMode, blankCourseMode},
	{puzzle.TaskMode, (*server).taskMode, views.BlankTaskMode},
	{puzzle.GhostMode, (*server).ghostMode, views.BlankGhostMode},
}

func (s *server) modesOf(c echo.Context, shown onShow) (all []views.Mode, err error) {
	for _, m := range modes {
		if !slices.Contains(shown.board.Puzzle.Modes, m.name) {
			continue
		}
		view, err := m.view(s, c, shown)
		if err != nil {
			return nil, err
		}
		if view.Name = m.name; view.Parts != nil {
			all = append(all, view)
		}
	}
	return all, nil
}

// offlineGame is the game page with every mode and no puzzle. The worker shows it
// in place of any page that it has not kept, and its script fits it to the address.
func (s *server) offlineGame(ctx context.Context) templ.Component {
	view := views.Play{
		Page:         s.anonymousPage(words.Say(ctx, "app.offlineTitle"), words.Say(ctx, "app.offlineDescription")),
		Board:        views.Board{Puzzle: views.Puzzle{Rods: 5}, Position: game.Tower(game.SolverDisks(3), 1), Log: &views.Log{}},
		KnownOffline: puzzleViews(ctx, slices.Concat(puzzle.LevelsAndTowers(), puzzle.Lessons())),
	}
	view.Cached = true
	for _, m := range modes {
		blank := m.blank(ctx)
		blank.Name = m.name
		view.Modes = append(view.Modes, blank)
	}
	return views.PlayPage(view)
}
