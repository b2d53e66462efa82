package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func boardView(c echo.Context, live *play.LiveGame) (views.Board, error) {
	ctx := c.Request().Context()
	board := views.Board{
		Rods: live.Puzzle.Rods, HasScore: live.Puzzle.HasScore(), Par: live.Puzzle.ShownPar(), Next: linkView(ctx, live.Puzzle.Next),
		Position: live.Game.Position(), Held: live.Game.Held(), Moves: live.Game.Moves(),
		Assisted: live.Stored.Assisted, Hint: live.Hint, Lesson: lessonView(ctx, live.Puzzle.Lesson),
	}
	if live.Times != nil {
		board.Log = &views.Log{Inputs: live.Stored.Log, Times: play.FormatTimes(live.Times), Age: live.Age}
	}
	if live.Stored.Won() {
		board.Result = resultView(live)
		board.Result.Private = live.Puzzle.Task != nil || live.Stored.PlayerID != 0 && visitorOf(c).PupilOf != 0
	}
	if live.Puzzle.ShowsDistance {
		solver, err := game.NewSolver(live.Puzzle.Puzzle)
		if err != nil {
			return board, err
		}
		board.Distance = strconv.Itoa(solver.Distance(board.Position))
	}
	return board, nil
}

func resultView(live *play.LiveGame) *views.Result {
	result := &views.Result{
		Outcome: shownOutcome(live.Puzzle, live.Stored.Result), Guest: live.Stored.PlayerID == 0, Daily: live.Puzzle.CountsFirstFinish(),
		Here: live.Address(), GameID: live.Stored.ID, Leaderboard: live.Puzzle.Leaderboard,
	}
	if live.Standing != nil {
		result.Rank, result.BestScore, result.PersonalBest = live.Standing.Best.Rank, live.Standing.Best.Score, live.Standing.PersonalBest
		result.RaceBest = live.Puzzle.GhostAddress(live.Standing.Best.ReplayID)
	}
	return result
}
