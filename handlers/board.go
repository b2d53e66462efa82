package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
)

func (s *server) boardView(c echo.Context, live *play.LiveGame) (views.Board, error) {
	policy := s.Play.Policy(visitorOf(c).Session, live)
	board := views.Board{
		Puzzle:   puzzleView(c.Request().Context(), live.Puzzle, policy),
		Position: live.Game.Position(), Held: live.Game.Held(), Moves: live.Game.Moves(), Assisted: live.Stored.Assisted, Hint: live.Hint,
	}
	if live.Times != nil {
		board.Log = &views.Log{Inputs: live.Stored.Log, Times: play.FormatTimes(live.Times), Age: live.Age}
	}
	if live.Stored.Won() {
		board.Result = resultView(live, policy)
		board.Result.Private = live.Puzzle.Task != nil || live.Stored.PlayerID != 0 && visitorOf(c).PupilOf != 0
	}
	if !policy.Distance {
		return board, nil
	}
	distance, err := live.Distance()
	board.Distance = strconv.Itoa(distance)
	return board, err
}

func resultView(live *play.LiveGame, policy puzzle.Policy) *views.Result {
	result := &views.Result{
		Outcome: outcomeView(policy, live.Stored.Result), Guest: live.Stored.PlayerID == 0, Daily: live.Puzzle.Family == puzzle.DailyFamily,
		Here: paths.Game(live.Puzzle, live.Stored.ID), GameID: live.Stored.ID, Leaderboard: paths.Leaderboard(live.Puzzle),
	}
	if live.Standing != nil {
		result.Rank, result.BestScore, result.PersonalBest = live.Standing.Best.Rank, live.Standing.Best.Score, live.Standing.PersonalBest
		result.RaceBest = paths.Ghost(live.Puzzle, live.Standing.Best.ReplayID)
	}
	return result
}
