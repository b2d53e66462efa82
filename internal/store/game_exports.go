package store

import (
	"context"
	"math"
	"strings"
)

// EachResult visits the results of an owner's finished games, newest first.
func (s *Store) EachResult(ctx context.Context, owner Owner, visit func(Result) error) error {
	where, id := owner.where()
	for before := (Moment{WinMadeAt: math.MaxInt64}); ; {
		var results []Result
		err := s.reader.list(ctx, &results, `SELECT `+resultColumns+historyBefore(where)+oneStep, before.args(id)...)
		for i := 0; i < len(results) && err == nil; i++ {
			before, err = results[i].moment(), visit(results[i])
		}
		if err != nil || len(results) < stepRows {
			return err
		}
	}
}

// EachWin visits an owner's finished games, newest first, with their inputs' times.
func (s *Store) EachWin(ctx context.Context, owner Owner, visit func(Game, []int64) error) error {
	for before := (Moment{WinMadeAt: math.MaxInt64}); ; {
		games, err := s.History(ctx, owner, before, PageSize)
		if err != nil || len(games) == 0 {
			return err
		}
		older, err := s.olderGaps(ctx, games)
		if err != nil {
			return err
		}
		for _, g := range games {
			times, err := g.times(strings.Join(older[g.ID], ""))
			if err == nil {
				before, err = g.moment(), visit(g, times)
			}
			if err != nil {
				return err
			}
		}
	}
}

// olderGaps returns, by game, the times that have moved out of some finished games' rows.
func (s *Store) olderGaps(ctx context.Context, games []Game) (map[string][]string, error) {
	ids := make([]string, len(games))
	for i, g := range games {
		ids[i] = g.ID
	}
	var rows []struct {
		GameID string `db:"game_id"`
		Gaps   string `db:"gaps"`
	}
	chosen, args := anyOf(ids)
	err := s.reader.list(ctx, &rows, `SELECT game_id, gaps FROM game_gaps WHERE game_id`+chosen+` ORDER BY game_id, up_to`, args...)
	byGame := map[string][]string{}
	for _, row := range rows {
		byGame[row.GameID] = append(byGame[row.GameID], row.Gaps)
	}
	return byGame, err
}
