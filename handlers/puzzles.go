package handlers

import (
	"cmp"
	"context"
	"time"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func levelViews(ctx context.Context) []views.Puzzle { return puzzleViews(ctx, play.Levels()) }

func puzzleViews(ctx context.Context, puzzles []play.Puzzle) (all []views.Puzzle) {
	for _, puzzle := range puzzles {
		all = append(all, puzzleView(ctx, puzzle))
	}
	return all
}

func puzzleView(ctx context.Context, p play.Puzzle) views.Puzzle {
	view := views.Puzzle{
		Name: p.Name, Title: p.Title.In(ctx), Rods: p.Rods, Start: string(p.Start), Par: p.ShownPar(), Ranks: p.Unranked == "",
		Href: p.Address, Fresh: p.FreshAddress(), Watch: p.Solution, Leaderboard: p.Leaderboard, Next: linkView(ctx, p.Next),
		Untimed: p.Untimed, ShowsDistance: p.ShowsDistance, StartsAfresh: p.StartsAfresh, HasSpeedMode: p.HasSpeedMode,
	}
	if p.Task != nil {
		view.Class, view.NoHints, view.NoClock, view.Unscored = play.ClassAddress(p.Task.ClassID), p.NoHints, p.NoClock, !p.IsScored()
	}
	if p.Lesson != nil {
		view.Lesson = p.Lesson.Number
	}
	if !p.Day.IsZero() {
		view.Day = p.Day.Format(time.DateOnly)
	}
	return view
}

// nearestLeaderboard is the one that the header links to from a puzzle's pages.
func nearestLeaderboard(p play.Puzzle) string {
	return cmp.Or(p.Leaderboard, play.Levels()[0].Leaderboard)
}

func linkView(ctx context.Context, link play.Link) views.Link {
	return views.Link{Text: link.Text.In(ctx), Href: link.Address}
}

func outcomeView(r play.Result) views.Outcome {
	return views.Outcome{
		Moves: r.Moves, Par: r.Par, Score: r.Score, Ms: r.Ms,
		Review: "/games/" + r.ReplayID, ServerTimed: r.ServerTimed, Unranked: string(r.Unranked),
	}
}

// shownOutcome leaves out what a puzzle's class hides.
func shownOutcome(puzzle play.Puzzle, r play.Result) views.Outcome {
	outcome := outcomeView(puzzle.Shown(r))
	outcome.Unscored, outcome.Scoreless = !puzzle.IsScored(), !puzzle.HasScore()
	return outcome
}

// playedRow is a game in its player's own record, dated when it was played.
func playedRow(ctx context.Context, puzzle play.Puzzle, r play.Result) views.Row {
	return views.Row{Outcome: shownOutcome(puzzle, r), Name: puzzle.Title.In(ctx), At: time.UnixMilli(r.WinMadeAt)}
}
