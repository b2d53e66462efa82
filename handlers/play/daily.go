package play

import (
	"cmp"
	"net/http"
	"time"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) daily(c echo.Context) error {
	puzzle, err := s.Play.Daily(c.Request().Context(), cmp.Or(c.Param("day"), c.QueryParam("day")))
	if err != nil {
		return err
	}
	if !web.WantsPart(c) {
		return s.showGame(c, puzzle)
	}
	opened, err := s.openGame(c, puzzle)
	if err != nil {
		return err
	}
	daily, err := s.dailyView(c, opened)
	if err != nil {
		return err
	}
	return web.RenderPage(c, http.StatusOK, pages.DailyFragment(daily))
}

func (s *handler) dailyMode(c echo.Context, shown onShow) (pages.Mode, error) {
	daily, err := s.dailyView(c, shown.Opened)
	daily.IsAttemptAhead = shown.IsOneAttempt && !shown.Game.Started()
	return pages.DailyMode(daily), err
}

func (s *handler) dailyView(c echo.Context, opened play.Opened) (pages.Daily, error) {
	ctx, p, today := c.Request().Context(), opened.Puzzle, s.Play.Today()
	streak, err := s.Play.Streak(ctx, web.VisitorOf(c).Session)
	daily := pages.Daily{
		Date: p.Day.Format(time.DateOnly), Href: paths.Puzzle(p), Leaderboard: paths.Leaderboard(p), Streak: streak.Days,
		Closed: s.Play.IsClosed(p.Day), Closes: words.Date(puzzle.Closing(p.Day).AddDate(0, 0, -1)).In(ctx),
		Hinted: opened.FirstFinish.Hinted, IsPast: p.Day.Before(today), NextDay: today.AddDate(0, 0, 1).Sub(s.Play.Now()),
	}
	if first := opened.FirstFinish.First; first != nil {
		daily.First, daily.FirstID, daily.LaterTry = new(web.OutcomeView(s.Play.Policy(web.VisitorOf(c).Session, opened.LiveGame), first.Result)), first.ID, first.ID != opened.Stored.ID
	}
	// A week of links, around this day if it is far enough back.
	last := p.Day.AddDate(0, 0, 3)
	if last.After(today) {
		last = today
	}
	for day := last.AddDate(0, 0, -6); !day.After(last); day = day.AddDate(0, 0, 1) {
		if !day.Before(puzzle.FirstDay) {
			daily.Days = append(daily.Days, pages.Day{
				Link:   views.Link{Text: words.DayAndMonth(day).In(ctx), Href: paths.Day(day), Current: day.Equal(p.Day)},
				Solved: streak.Solved(day), Closed: s.Play.IsClosed(day),
			})
		}
	}
	if earlier := last.AddDate(0, 0, -7); !earlier.Before(puzzle.FirstDay) {
		daily.Earlier = paths.Day(earlier)
	}
	return daily, err
}
