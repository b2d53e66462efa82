package store

import "context"

// A guest has no totals and no entries. Their latest wins stand in, which bounds the work.
const guestsLatestWins = `(SELECT * FROM games WHERE session_id = ? AND puzzle = ? AND finished_at > 0
	ORDER BY finished_at DESC LIMIT 500) AS games WHERE unranked = ''`

// FewestMoves returns the fewest moves in an owner's wins of a puzzle that could rank, or 0.
func (s *Store) FewestMoves(ctx context.Context, owner Owner, puzzle string) (moves int, err error) {
	if owner.PlayerID != 0 {
		totals, err := s.Totals(ctx, owner.PlayerID, puzzle)
		return totals.FewestMoves, err
	}
	err = s.reader.get(ctx, &moves, `SELECT COALESCE(MIN(moves), 0) FROM `+guestsLatestWins, owner.SessionID, puzzle)
	return moves, err
}

// BestWin returns an owner's best game of a puzzle, in the leaderboard's order.
func (s *Store) BestWin(ctx context.Context, owner Owner, puzzle string) (g Game, err error) {
	if owner.PlayerID != 0 {
		err = s.reader.get(ctx, &g, `SELECT `+gameColumns+` FROM games
			WHERE replay_id = (SELECT replay_id FROM entries WHERE player_id = ? AND leaderboard = ?)`, owner.PlayerID, puzzle)
		return g, err
	}
	err = s.reader.get(ctx, &g, `SELECT `+gameColumns+` FROM `+guestsLatestWins+` ORDER BY score DESC, ms LIMIT 1`, owner.SessionID, puzzle)
	return g, err
}
