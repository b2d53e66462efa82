package handlers

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *server) towers(c echo.Context) error {
	stars, err := s.Play.Stars(c.Request().Context(), visitorOf(c).Session)
	if err != nil {
		return err
	}
	page := s.page(c, say(c, "towers.title"), say(c, "towers.summary"))
	return renderPage(c, http.StatusOK, views.TowersPage(s.towersView(c.Request().Context(), page, stars)))
}

func (s *server) offlineTowers(ctx context.Context) templ.Component {
	page := s.anonymousPage(words.Say(ctx, "towers.title"), words.Say(ctx, "towers.summary"))
	page.Cached = true
	return views.TowersPage(s.towersView(ctx, page, nil))
}

// towersView has every size on three rods, and then the levels that are none of those.
func (s *server) towersView(ctx context.Context, page views.Page, stars map[string]int) views.Towers {
	page.Scripts = s.scripts["towers"]
	view := views.Towers{Page: page}
	add := func(p play.Puzzle) {
		view.Sizes = append(view.Sizes, views.TowerSize{Puzzle: puzzleView(ctx, p), IsLevel: p.IsLevel, Stars: stars[p.Name]})
	}
	for _, tower := range play.Towers() {
		add(tower)
	}
	for _, level := range play.Levels() {
		if level.Rods > 3 {
			add(level)
		}
	}
	return view
}

// addSpeed adds the panel of the speed mode, with the game that its splits are held against.
func (s *server) addSpeed(c echo.Context, view *views.Play, puzzle play.Puzzle) error {
	view.Scripts, view.Stylesheet = s.scripts["speedplay"], "css/pages/game.css"
	best, found, err := s.Play.PersonalBest(c.Request().Context(), visitorOf(c).Session, puzzle)
	if found {
		view.Best = &views.Log{Inputs: best.Stored.Log, Times: play.FormatTimes(best.Times)}
	}
	return err
}
