package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

const (
	minDailyPar = 15
	maxDailyPar = 50
)

// FirstDay is the earliest daily puzzle. It bounds the rows that visits to past days can make.
var FirstDay = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

// Today returns the last midnight, UTC.
func (s *Service) Today() time.Time { return s.now().UTC().Truncate(24 * time.Hour) }

// closing is when a day's puzzle stops ranking: at the end of the next day.
func closing(day time.Time) time.Time { return day.AddDate(0, 0, 2) }

// IsClosed reports whether a day's puzzle no longer ranks.
func (s *Service) IsClosed(day time.Time) bool { return !s.now().Before(closing(day)) }

// Daily returns the puzzle of a date, or of today if the date is empty. The
// first request for a day makes its puzzle and stores it.
func (s *Service) Daily(ctx context.Context, date string) (Puzzle, error) {
	day, err := s.parseDay(date)
	if err != nil {
		return Puzzle{}, err
	}
	date = day.Format(time.DateOnly)
	cached, _ := s.dailies.Load(date)
	daily, ok := cached.(store.Daily)
	if !ok {
		if daily, err = s.store.Daily(ctx, date); errors.Is(err, store.ErrNotFound) {
			daily, err = s.store.AddDaily(ctx, newDaily(date))
		}
		if err != nil {
			return Puzzle{}, err
		}
		s.dailies.Store(date, daily)
	}
	puzzle := game.Puzzle{Rods: daily.Rods, Start: daily.Start}
	return Puzzle{Puzzle: puzzle, Name: store.DailyPrefix + date, Kind: Daily, Par: daily.Par, Day: day}, nil
}

func (s *Service) parseDay(date string) (time.Time, error) {
	if date == "" {
		return s.Today(), nil
	}
	day, err := time.Parse("2006-1-2", plain(date))
	switch {
	case err != nil:
		return day, problem.Unkeyed(problem.Invalid, "A day is written as year-month-day, such as %s.", s.Today().Format(time.DateOnly))
	case day.After(s.Today()):
		return day, problem.Unkeyed(problem.NotFound, "That day has not begun. Each puzzle appears at midnight UTC.")
	case day.Before(FirstDay):
		return day, problem.Unkeyed(problem.NotFound, "The daily puzzles begin on %s.", FirstDay.Format("2 January 2006"))
	}
	return day, nil
}

// newDaily is random, not derived from the date, so that nobody can work out tomorrow's.
func newDaily(date string) store.Daily {
	rods := 3 + rand.IntN(2)
	for {
		puzzle := scramble(rods, 2*rods-1+rand.IntN(2)) // 5 or 6 disks on three rods, 7 or 8 on four
		if par, err := puzzle.Par(); err == nil && par >= minDailyPar && par <= maxDailyPar && !puzzle.Start.IsTower() {
			return store.Daily{Day: date, Rods: rods, Start: puzzle.Start, Par: par}
		}
	}
}

// Streak returns the days that a session's owner solved in time, and how many
// of them run unbroken up to today, or up to the last day that has not closed.
func (s *Service) Streak(ctx context.Context, session store.Session) (streak int, solved map[string]bool, err error) {
	if solved, err = s.store.DaysSolved(ctx, session.Owner()); err != nil {
		return 0, nil, err
	}
	day := s.Today()
	for open := 2; open > 0 && !solved[day.Format(time.DateOnly)]; open-- {
		day = day.AddDate(0, 0, -1)
	}
	for ; solved[day.Format(time.DateOnly)]; day = day.AddDate(0, 0, -1) {
		streak++
	}
	return streak, solved, nil
}
