package handlers

import (
	"cmp"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *server) daily(c echo.Context) error {
	puzzle, err := s.Play.Daily(c.Request().Context(), cmp.Or(c.Param("day"), c.QueryParam("day")))
	if err != nil {
		return err
	}
	return s.showGame(c, puzzle)
}

func (s *server) addDaily(c echo.Context, view *views.Play, puzzle play.Puzzle) error {
	streak, err := s.Play.Streak(c.Request().Context(), visitorOf(c).Session)
	if err != nil {
		return err
	}
	daily := &views.Daily{
		Date: puzzle.Day.Format(time.DateOnly), Closed: s.Play.IsClosed(puzzle.Day), Streak: streak.Days,
		Closes: views.Date(puzzle.Day.AddDate(0, 0, 1)), Leaderboard: puzzle.Leaderboard,
	}
	// A week of links, around this day if it is far enough back.
	last := puzzle.Day.AddDate(0, 0, 3)
	if last.After(s.Play.Today()) {
		last = s.Play.Today()
	}
	for day := last.AddDate(0, 0, -6); !day.After(last); day = day.AddDate(0, 0, 1) {
		if !day.Before(play.FirstDay) {
			daily.Days = append(daily.Days, views.Day{
				Link:   views.Link{Text: day.Format("2 Jan"), Href: play.DayAddress(day), Current: day.Equal(puzzle.Day)},
				Solved: streak.Solved(day), Closed: s.Play.IsClosed(day),
			})
		}
	}
	if earlier := last.AddDate(0, 0, -7); !earlier.Before(play.FirstDay) {
		daily.Earlier = play.DayAddress(earlier)
	}
	view.Daily, view.Scripts = daily, s.scripts["daily"]
	view.Puzzle.Ranks = !daily.Closed && !streak.Solved(puzzle.Day)
	return nil
}
