package class

import (
	"context"
	"net/http"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/class"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
)

func (s *handler) rosterView(c echo.Context, t class.Teacher, stamp string) (pages.Roster, error) {
	ctx := c.Request().Context()
	roster, err := t.Roster(ctx)
	view := pages.Roster{Page: s.Page(c, "", ""), Stamp: stamp, Tasks: taskViews(ctx, roster.Tasks), Results: resultsView(ctx, t.Class, roster)}
	for _, row := range roster.Rows {
		view.Rows = append(view.Rows, pages.RosterRow{ID: web.FormatID(row.Pupil.ID), Name: row.Pupil.Name, Href: pupilAddress(row.Pupil), Cells: cellViews(row)})
	}
	return view, err
}

func cellViews(row class.Row) []pages.Cell {
	cells := make([]pages.Cell, len(row.Cells))
	for i, c := range row.Cells {
		cells[i] = pages.Cell{
			State: string(c.State), Stuck: string(c.Stuck), Moves: c.Moves, Ms: c.Ms, Tries: c.Tries, HintedTries: c.HintedTries,
			Assisted: c.Assisted, ReplayID: c.ReplayID,
		}
	}
	return cells
}

func resultsView(ctx context.Context, of class.Class, roster class.Roster) pages.Results {
	view := pages.Results{Href: paths.Class(of.ID), RevealsPar: of.RevealsPar}
	for _, summary := range roster.Summaries() {
		view.Summaries = append(view.Summaries, pages.TaskSummary{
			Title: summary.Task.Title().In(ctx), Done: summary.Done, Fewest: summary.Fewest, Par: summary.Task.Puzzle.Par,
		})
	}
	if of.HasLeaderboard {
		view.Standings = standingViews(roster.Standings(), 0)
	}
	return view
}

func standingViews(standings []class.Standing, ownID int64) (all []pages.Standing) {
	for _, s := range standings {
		all = append(all, pages.Standing{Name: s.Pupil.Name, Rank: s.Rank, Done: s.Done, Moves: s.Moves, Own: s.Pupil.ID == ownID})
	}
	return all
}

// projectedStandings keeps the foot of the leaderboard off the wall.
const projectedStandings = 5

func (s *handler) classProjector(c echo.Context, t class.Teacher) error {
	ctx, stamp := c.Request().Context(), web.FormatID(t.Class.Version)
	if web.WantsPart(c) && stamp == c.QueryParam("seen") {
		return c.NoContent(http.StatusNoContent)
	}
	if err := t.Arrive(ctx); err != nil {
		return err
	}
	roster, err := t.Results(ctx)
	if err != nil {
		return err
	}
	view := pages.Projecting{Class: s.classView(c, t, t.Class.Name), Results: resultsView(ctx, t.Class, roster), Stamp: stamp}
	view.Styles = append(view.Styles, "css/pages/class-projector.css")
	view.Results.Standings = view.Results.Standings[:min(len(view.Results.Standings), projectedStandings)]
	for _, row := range roster.Rows {
		view.Names = append(view.Names, row.Pupil.Name)
	}
	return web.RenderPageOrPart(c, pages.ProjectorPage(view), pages.ProjectorFragment(view))
}
