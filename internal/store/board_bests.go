package store

import (
	"context"

	"github.com/hanoi/hanoi/internal/ranking"
)

// guestsWins chooses a guest's games of a puzzle that could rank. Each query adds the words of its own index.
const guestsWins = ` FROM games WHERE session_id = ? AND puzzle = ? AND unranked = ''`

// FewestMoves returns the fewest moves in an owner's wins of a puzzle that could rank, or 0.
func (s *Store) FewestMoves(ctx context.Context, owner Owner, puzzle string) (moves int, err error) {
	if owner.PlayerID != 0 {
		totals, err := s.Totals(ctx, owner.PlayerID, puzzle)
		return totals.FewestMoves, err
	}
	err = s.reader.get(ctx, &moves, `SELECT COALESCE(MIN(moves), 0) FROM (SELECT moves`+guestsWins+` AND moves > 0 ORDER BY moves LIMIT 1) AS fewest`,
		owner.SessionID, puzzle)
	return moves, err
}

// PupilsFewestMoves is FewestMoves for a pupil with only a nickname, whose wins have no totals.
func (s *Store) PupilsFewestMoves(ctx context.Context, playerID int64, puzzle string) (moves int, err error) {
	err = s.reader.get(ctx, &moves, `SELECT COALESCE(MIN(moves), 0) FROM games WHERE player_id = ? AND puzzle = ? AND unranked = ?`,
		playerID, puzzle, ranking.ByPupil)
	return moves, err
}

// BestWin returns an owner's best game of a puzzle, in the leaderboard's order.
func (s *Store) BestWin(ctx context.Context, owner Owner, puzzle string) (g Game, err error) {
	if owner.PlayerID != 0 {
		err = s.reader.get(ctx, &g, `SELECT `+gameColumns+` FROM games
			WHERE replay_id = (SELECT replay_id FROM entries WHERE player_id = ? AND leaderboard = ?)`, owner.PlayerID, puzzle)
		return g, err
	}
	// No index can hold ms, which every click changes, so only so many equal scores are compared.
	err = s.reader.get(ctx, &g, `SELECT `+gameColumns+` FROM (SELECT *`+guestsWins+` AND score > 0 ORDER BY score DESC LIMIT 50) AS games
		ORDER BY score DESC, ms LIMIT 1`, owner.SessionID, puzzle)
	return g, err
}
