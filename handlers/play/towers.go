package play

import (
	"context"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) towers(c echo.Context) error {
	stars, err := s.Play.Stars(c.Request().Context(), web.VisitorOf(c).Session)
	if err != nil {
		return err
	}
	page := s.Page(c, web.Say(c, "towers.title"), web.Say(c, "towers.summary"))
	return web.RenderPage(c, http.StatusOK, pages.TowersPage(towersView(c.Request().Context(), page, stars)))
}

// OfflineTowers is the grid of towers as the service worker keeps it.
func OfflineTowers(ctx context.Context, s *web.Site) templ.Component {
	page := s.AnonymousPage(words.Say(ctx, "towers.title"), words.Say(ctx, "towers.summary"))
	page.Cached = true
	return pages.TowersPage(towersView(ctx, page, nil))
}

// towersView has every size on three rods, and then the levels that are none of those.
func towersView(ctx context.Context, page views.Page, stars map[string]int) pages.Towers {

	view := pages.Towers{Page: page}
	add := func(p puzzle.Puzzle) {
		view.Sizes = append(view.Sizes, pages.TowerSize{Puzzle: web.PlainPuzzleView(ctx, p), IsLevel: p.IsLevel, Stars: stars[p.Name]})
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

func (s *handler) levelMode(c echo.Context, shown onShow) (pages.Mode, error) {
	return pages.LevelMode(web.LevelViews(c.Request().Context()), shown.Puzzle.Name, shown.settings), nil
}

func blankLevelMode(ctx context.Context) pages.Mode {
	return pages.LevelMode(web.LevelViews(ctx), "", pages.Settings{})
}

func (s *handler) towerMode(_ echo.Context, shown onShow) (pages.Mode, error) {
	return pages.TowerMode(shown.settings), nil
}

func blankTowerMode(context.Context) pages.Mode { return pages.TowerMode(pages.Settings{}) }

// speedMode comes with the game that its splits are held against.
func (s *handler) speedMode(c echo.Context, shown onShow) (pages.Mode, error) {
	if !shown.settings.IsOn("speed") {
		return pages.Mode{}, nil
	}
	best, found, err := s.Play.PersonalBest(c.Request().Context(), web.VisitorOf(c).Session, shown.Puzzle)
	if !found {
		return pages.SpeedMode(nil), err
	}
	return pages.SpeedMode(&pages.Log{Inputs: best.Stored.Log, Times: play.FormatTimes(best.Times)}), nil
}

func blankSpeedMode(context.Context) pages.Mode { return pages.SpeedMode(nil) }
