package handlers

import (
	"context"
	"strconv"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func boardView(ctx context.Context, t *play.LiveGame) (views.Board, error) {
	board := views.Board{
		Rods: t.Puzzle.Rods, Par: t.Puzzle.Par, Next: linkView(ctx, t.Puzzle.Next),
		Position: t.Game.Position(), Held: t.Game.Held(), Moves: t.Game.Moves(),
		Assisted: t.Stored.Assisted, Hint: t.Hint,
	}
	if t.Times != nil {
		board.Log = &views.Log{Inputs: t.Stored.Log, Times: play.FormatTimes(t.Times), Age: t.Age}
	}
	if t.Stored.Won() {
		board.Result = resultView(t)
	}
	if t.Puzzle.ShowsDistance {
		solver, err := game.NewSolver(t.Puzzle.Puzzle)
		if err != nil {
			return board, err
		}
		board.Distance = strconv.Itoa(solver.Distance(board.Position))
	}
	return board, nil
}

func resultView(t *play.LiveGame) *views.Result {
	result := &views.Result{
		Outcome: outcomeView(t.Stored.Result), Guest: t.Stored.PlayerID == 0, Daily: t.Puzzle.CountsFirstFinish(),
		Here: t.Puzzle.Address, Leaderboard: t.Puzzle.Leaderboard,
	}
	if t.Standing != nil {
		result.Rank, result.BestScore, result.PersonalBest = t.Standing.Best.Rank, t.Standing.Best.Score, t.Standing.PersonalBest
	}
	return result
}
