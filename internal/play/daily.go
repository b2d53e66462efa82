package play

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

const (
	dailyFamily = "daily"
	minDailyPar = 15
	maxDailyPar = 50
)

// FirstDay is the earliest daily puzzle. It bounds the rows that visits to past days can make.
var FirstDay = time.Date(2026, time.January, 1, 0, 0, 0, 0, time.UTC)

var toTheDaily = Link{words.Of("puzzle.toTheDaily"), "/daily"}

func dailyName(day time.Time) string { return dailyFamily + "/" + day.Format(time.DateOnly) }

// DayAddress returns the address of a day's puzzle.
func DayAddress(day time.Time) string { return "/" + dailyName(day) }

// DayLeaderboard returns the address of a day's leaderboard.
func DayLeaderboard(day time.Time) string {
	return "/leaderboard/daily?day=" + day.Format(time.DateOnly)
}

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
	puzzle := Puzzle{
		Puzzle: game.Puzzle{Rods: daily.Rods, Start: daily.Start}, Name: dailyName(day), Par: daily.Par, Day: day,
		Title: words.Of("puzzle.daily", "date", words.Date(day)), Address: DayAddress(day), Leaderboard: DayLeaderboard(day),
		Next: Link{words.Of("puzzle.share"), "#share-line"}, Ranking: store.FirstFinish, Closes: closing(day),
	}
	if s.IsClosed(day) {
		puzzle.Solution = SolutionAddress(puzzle.Rods, puzzle.Start)
	}
	return puzzle, nil
}

func (s *Service) parseDay(date string) (time.Time, error) {
	if date == "" {
		return s.Today(), nil
	}
	day, err := time.Parse("2006-1-2", plain(date))
	switch {
	case err != nil:
		return day, problem.New(problem.Invalid, "puzzle.badDay", "example", s.Today().Format(time.DateOnly))
	case day.After(s.Today()):
		return day, problem.New(problem.NotFound, "puzzle.dayNotBegun")
	case day.Before(FirstDay):
		return day, problem.New(problem.NotFound, "puzzle.dayTooEarly", "date", words.LongDate(FirstDay))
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

// A Streak is the dailies that someone solved while they were open.
type Streak struct {
	Days   int // unbroken up to today, or up to the last day that has not closed
	solved map[string]bool
}

// Solved reports whether a day's puzzle was solved in time.
func (s Streak) Solved(day time.Time) bool { return s.solved[dailyName(day)] }

// Streak returns the streak of a session's owner.
func (s *Service) Streak(ctx context.Context, session store.Session) (streak Streak, err error) {
	day := s.Today()
	if streak.solved, err = s.store.SolvedInTime(ctx, session.Owner(), dailyName(FirstDay), dailyName(day)); err != nil {
		return streak, err
	}
	for open := 2; open > 0 && !streak.Solved(day); open-- {
		day = day.AddDate(0, 0, -1)
	}
	for ; streak.Solved(day); day = day.AddDate(0, 0, -1) {
		streak.Days++
	}
	return streak, nil
}
