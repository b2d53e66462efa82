package store

import "context"

// GuestOpenGames returns a session's unfinished games.
func (s *Store) GuestOpenGames(ctx context.Context, sessionID int64) (games []Game, err error) {
	err = s.reader.list(ctx, &games, `SELECT `+gameColumns+` FROM games WHERE session_id = ? AND finished_at = 0 AND NOT ended`, sessionID)
	return games, err
}
