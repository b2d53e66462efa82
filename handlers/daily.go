package handlers

import (
	"cmp"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *server) daily(c echo.Context) error {
	puzzle, err := s.Play.Daily(c.Request().Context(), cmp.Or(c.Param("day"), c.QueryParam("day")))
	if err != nil {
		return err
	}
	if !wantsPart(c) {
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
	return renderPage(c, http.StatusOK, views.DailyFragment(daily))
}

func (s *server) addDaily(c echo.Context, view *views.Play, opened play.Opened) error {
	daily, err := s.dailyView(c, opened)
	view.Daily, view.Scripts, view.Stylesheet = &daily, s.scripts["daily"], "css/pages/game.css"
	view.Puzzle.Ranks = opened.IsOneAttempt
	return err
}

func (s *server) dailyView(c echo.Context, opened play.Opened) (views.Daily, error) {
	ctx, puzzle, today := c.Request().Context(), opened.Puzzle, s.Play.Today()
	streak, err := s.Play.Streak(ctx, visitorOf(c).Session)
	daily := views.Daily{
		Date: puzzle.Day.Format(time.DateOnly), Href: puzzle.Address, Leaderboard: puzzle.Leaderboard, Streak: streak.Days,
		Closed: s.Play.IsClosed(puzzle.Day), Closes: words.Date(puzzle.Closes.AddDate(0, 0, -1)).In(ctx),
		Hinted: opened.FirstFinish.Hinted, IsPast: puzzle.Day.Before(today), NextDay: today.AddDate(0, 0, 1).Sub(s.Play.Now()),
	}
	if first := opened.FirstFinish.First; first != nil {
		daily.First, daily.FirstID, daily.LaterTry = new(outcomeView(first.Result)), first.ID, first.ID != opened.Stored.ID
	}
	// A week of links, around this day if it is far enough back.
	last := puzzle.Day.AddDate(0, 0, 3)
	if last.After(today) {
		last = today
	}
	for day := last.AddDate(0, 0, -6); !day.After(last); day = day.AddDate(0, 0, 1) {
		if !day.Before(play.FirstDay) {
			daily.Days = append(daily.Days, views.Day{
				Link:   views.Link{Text: words.DayAndMonth(day).In(ctx), Href: play.DayAddress(day), Current: day.Equal(puzzle.Day)},
				Solved: streak.Solved(day), Closed: s.Play.IsClosed(day),
			})
		}
	}
	if earlier := last.AddDate(0, 0, -7); !earlier.Before(play.FirstDay) {
		daily.Earlier = play.DayAddress(earlier)
	}
	return daily, err
}
