package store

import "context"

// A Session is one browser. It keeps its id when its token rotates, and so its
// guest games.
type Session struct {
	ID           int64  `db:"id"` // 0 until the row is made
	TokenHash    string `db:"token_hash"`
	PlayerID     int64  `db:"player_id"` // 0 for a guest
	PlayerName   string `db:"player_name"`
	LastPlayerID int64  `db:"last_player_id"` // who last signed in here
	AdoptsGames  bool   `db:"adopts_games"`   // the player asked for this browser's guest games
	ExpiresAt    int64  `db:"expires_at"`
}

// Owner returns who owns the games that this session starts.
func (s Session) Owner() Owner {
	if s.PlayerID != 0 {
		return Owner{PlayerID: s.PlayerID}
	}
	return Owner{SessionID: s.ID}
}

// Session returns the session with a token, expired or not.
func (s *Store) Session(ctx context.Context, tokenHash string) (*Session, error) {
	return found(s.sessionReads.do(ctx, tokenHash))
}

func (s *Store) readSessions(ctx context.Context, tokenHashes []string) ([]*Session, error) {
	return readByKey(ctx, s.reader, `
		SELECT id, token_hash, COALESCE(player_id, 0) AS player_id, adopts_games, expires_at,
			COALESCE(last_player_id, 0) AS last_player_id,
			COALESCE((SELECT name FROM players WHERE players.id = player_id), '') AS player_name
		FROM sessions WHERE token_hash IN`,
		tokenHashes, func(row *Session) string { return row.TokenHash })
}

// SaveSession makes the row for a token, or moves its expiry, and returns its id.
func (s *Store) SaveSession(ctx context.Context, tokenHash string, expiresAt int64) (int64, error) {
	return writeAndReturn(ctx, s, func(t *tx) (id int64, err error) {
		err = t.get(&id, `
			INSERT INTO sessions (id, token_hash, expires_at) VALUES (?, ?, ?)
			ON CONFLICT (token_hash) DO UPDATE SET expires_at = excluded.expires_at RETURNING id`,
			newID(), tokenHash, expiresAt)
		return id, err
	})
}

// signIn stores a session with its new token and player, and moves the guest's
// games to that player: the unfinished ones always, the rest if asked.
func (t *tx) signIn(session Session) error {
	if session.ID == 0 {
		session.ID = newID()
	}
	err := t.exec(`
		INSERT INTO sessions (id, token_hash, player_id, last_player_id, adopts_games, expires_at)
		VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT (id) DO UPDATE SET token_hash = excluded.token_hash, player_id = excluded.player_id,
			last_player_id = excluded.last_player_id, adopts_games = excluded.adopts_games,
			expires_at = excluded.expires_at`,
		session.ID, session.TokenHash, session.PlayerID, session.PlayerID, session.AdoptsGames, session.ExpiresAt)
	if err != nil {
		return err
	}
	err = t.exec(`
		UPDATE games SET player_id = ?, session_id = NULL, version = version + 1
		WHERE session_id = ? AND finished_at = 0`, session.PlayerID, session.ID)
	if err != nil || !session.AdoptsGames {
		return err
	}
	return t.adoptWins(session)
}

// adoptWins applies applyHistoryRules's two rules to all of a guest's wins at once, since there may be thousands.
func (t *tx) adoptWins(session Session) error {
	const theirWins = ` FROM games WHERE player_id = ? AND finished_at > 0 AND `
	adopted, err := t.count(`
		UPDATE games SET player_id = ?, session_id = NULL, version = version + 1, unranked = CASE
			WHEN unranked <> '' THEN unranked
			WHEN puzzle IN (SELECT puzzle`+theirWins+`ranking = ?) THEN ?
			WHEN (puzzle, ms, log) IN (SELECT puzzle, ms, log`+theirWins+`unranked = ?) THEN ?
			ELSE '' END
		WHERE session_id = ?`,
		session.PlayerID, session.PlayerID, FirstFinish, NotFirst, session.PlayerID, Removed, Removed, session.ID)
	if err != nil || adopted == 0 {
		return err
	}
	return t.rerank(session.PlayerID)
}

// SignOut makes a session a guest's again, under a new token.
func (s *Store) SignOut(ctx context.Context, id int64, newTokenHash string) error {
	return s.write(ctx, func(t *tx) error {
		return t.exec(`UPDATE sessions SET token_hash = ?, player_id = NULL, adopts_games = FALSE WHERE id = ?`, newTokenHash, id)
	})
}

// EndSessions signs a player out of every browser.
func (s *Store) EndSessions(ctx context.Context, playerID int64) error {
	return s.write(ctx, func(t *tx) error { return t.endSessions(playerID) })
}

// endSessions keeps the rows, since they may own guest games.
func (t *tx) endSessions(playerID int64) error {
	return t.exec(`UPDATE sessions SET player_id = NULL, last_player_id = NULL, adopts_games = FALSE WHERE last_player_id = ?`, playerID)
}
