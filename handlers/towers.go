package handlers

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *server) towers(c echo.Context) error {
	stars, err := s.Play.Stars(c.Request().Context(), visitorOf(c).Session)
	if err != nil {
		return err
	}
	page := s.page(c, say(c, "towers.title"), say(c, "towers.summary"))
	return renderPage(c, http.StatusOK, views.TowersPage(towersView(c.Request().Context(), page, stars)))
}

func (s *server) offlineTowers(ctx context.Context) templ.Component {
	page := s.anonymousPage(words.Say(ctx, "towers.title"), words.Say(ctx, "towers.summary"))
	page.Cached = true
	return views.TowersPage(towersView(ctx, page, nil))
}

// towersView has every size on three rods, and then the levels that are none of those.
func towersView(ctx context.Context, page views.Page, stars map[string]int) views.Towers {

	view := views.Towers{Page: page}
	add := func(p puzzle.Puzzle) {
		view.Sizes = append(view.Sizes, views.TowerSize{Puzzle: plainPuzzleView(ctx, p), IsLevel: p.IsLevel, Stars: stars[p.Name]})
	}
	for _, tower := range puzzle.Towers() {
		add(tower)
	}
	for _, level := range puzzle.Levels() {
		if level.Rods > 3 {
			add(level)
		}
	}
	return view
}

func (s *server) levelMode(c echo.Context, shown onShow) (views.Mode, error) {
	return views.LevelMode(levelViews(c.Request().Context()), shown.Puzzle.Name, shown.settings), nil
}

func blankLevelMode(ctx context.Context) views.Mode {
	return views.LevelMode(levelViews(ctx), "", views.Settings{})
}

func (s *server) towerMode(_ echo.Context, shown onShow) (views.Mode, error) {
	return views.TowerMode(shown.settings), nil
}

func blankTowerMode(context.Context) views.Mode { return views.TowerMode(views.Settings{}) }

// speedMode comes with the game that its splits are held against.
func (s *server) speedMode(c echo.Context, shown onShow) (views.Mode, error) {
	if !shown.settings.IsOn("speed") {
		return views.Mode{}, nil
	}
	best, found, err := s.Play.PersonalBest(c.Request().Context(), visitorOf(c).Session, shown.Puzzle)
	if !found {
		return views.SpeedMode(nil), err
	}
	return views.SpeedMode(&views.Log{Inputs: best.Stored.Log, Times: play.FormatTimes(best.Times)}), nil
}

func blankSpeedMode(context.Context) views.Mode { return views.SpeedMode(nil) }
