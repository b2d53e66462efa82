package store

import (
	"context"
	"errors"
)

// A Session is one browser. It keeps its id when its token rotates, and so its
// guest games.
type Session struct {
	ID           int64  `db:"id"` // 0 until the row is made
	TokenHash    string `db:"token_hash"`
	PlayerID     int64  `db:"player_id"` // 0 for a guest
	PlayerName   string `db:"player_name"`
	Moderator    bool   `db:"moderator"`
	PupilOf      int64  `db:"pupil_of"`       // the class of a player who has only a nickname
	InClass      bool   `db:"in_class"`       // the player is a pupil, with or without an account
	HasNews      bool   `db:"has_news"`       // of something that was done to their account
	LastPlayerID int64  `db:"last_player_id"` // who last signed in here
	AdoptsGames  bool   `db:"adopts_games"`   // the player asked for all this browser's guest wins
	ExpiresAt    int64  `db:"expires_at"`
}

// Owner returns who owns the games that this session starts.
func (s Session) Owner() Owner {
	if s.PlayerID != 0 {
		return Owner{PlayerID: s.PlayerID}
	}
	return Owner{SessionID: s.ID}
}

// HasAccount reports whether a player with a password is signed in, and not a guest or a pupil with only a nickname.
func (s Session) HasAccount() bool { return s.PlayerID != 0 && s.PupilOf == 0 }

// Session returns the session with a token, expired or not.
func (s *Store) Session(ctx context.Context, tokenHash string) (*Session, error) {
	return found(s.sessionReads.do(ctx, tokenHash))
}

func (s *Store) readSessions(ctx context.Context, tokenHashes []string) ([]*Session, error) {
	return readByKey(ctx, s.reader, `
		SELECT sessions.id, token_hash, COALESCE(player_id, 0) AS player_id, adopts_games, expires_at,
			COALESCE(last_player_id, 0) AS last_player_id, COALESCE(name, '') AS player_name,
			COALESCE(moderator, FALSE) AS moderator, COALESCE(pupil_of, 0) AS pupil_of,
			(SELECT TRUE FROM pupils WHERE pupils.player_id = sessions.player_id LIMIT 1) IS NOT NULL AS in_class,
			(SELECT TRUE FROM actions WHERE actions.player_id = sessions.player_id AND `+isUntold+` LIMIT 1) IS NOT NULL AS has_news
		FROM sessions LEFT JOIN players ON players.id = player_id WHERE token_hash IN`,
		tokenHashes, func(row *Session) string { return row.TokenHash })
}

// OpenSession makes the row for a token, and returns its id. A token that was
// retired after a moment gets ErrRetired, and one retired before it starts anew.
func (s *Store) OpenSession(ctx context.Context, tokenHash string, retiredAfter, expiresAt int64) (int64, error) {
	return writeAndReturn(ctx, s, func(t *tx) (int64, error) {
		if err := t.exec(`DELETE FROM retired_tokens WHERE token_hash = ? AND made_at <= ?`, tokenHash, retiredAfter); err != nil {
			return 0, err
		}
		return t.lockSession(tokenHash, expiresAt)
	})
}

// lockSession makes or locks a token's row. Only then does it look whether the
// token is retired, since it may have had to wait for that very rotation.
func (t *tx) lockSession(tokenHash string, expiresAt int64) (id int64, err error) {
	err = t.get(&id, `
		INSERT INTO sessions (id, token_hash, expires_at) VALUES (?, ?, ?)
		ON CONFLICT (token_hash) DO UPDATE SET expires_at = excluded.expires_at RETURNING id`,
		newID(), tokenHash, expiresAt)
	if err != nil {
		return 0, err
	}
	var retired bool
	if err = t.get(&retired, `SELECT EXISTS (SELECT 1 FROM retired_tokens WHERE token_hash = ?)`, tokenHash); retired {
		return 0, ErrRetired
	}
	return id, err
}

// RenewSession moves a session's expiry, or returns ErrRetired if it no longer has that token.
// A sign-in that has lapsed stays so.
func (s *Store) RenewSession(ctx context.Context, tokenHash string, now, expiresAt int64) error {
	return s.write(ctx, func(t *tx) error {
		return t.change(ErrRetired, `
			UPDATE sessions SET player_id = CASE WHEN expires_at > ? THEN player_id END, adopts_games = adopts_games AND expires_at > ?, expires_at = ?
			WHERE token_hash = ?`, now, now, expiresAt, tokenHash)
	})
}

// ErrRetired means that a session has given up the token that a request came with.
var ErrRetired = errors.New("the token is retired")

// A RetiredToken is one that its session has just given up.
type RetiredToken struct {
	SessionID int64  `db:"session_id"`
	Seed      string `db:"seed"` // with the token, it gives the session's next one
}

// RetiredToken returns a token that was retired after a moment.
func (s *Store) RetiredToken(ctx context.Context, tokenHash string, after int64) (r RetiredToken, err error) {
	err = s.reader.get(ctx, &r, `SELECT session_id, seed FROM retired_tokens WHERE token_hash = ? AND made_at > ?`, tokenHash, after)
	return r, err
}

// A Rotation gives a browser's session a new token.
type Rotation struct {
	From, To      string // the tokens' hashes, which are the same if it keeps its token
	Seed          string
	At, ExpiresAt int64
	Receipt       *Receipt
}

func (t *tx) rotate(r Rotation) (sessionID int64, err error) {
	if sessionID, err = t.lockSession(r.From, r.ExpiresAt); err != nil {
		return 0, err
	}

	if r.From != r.To {
		if err := t.exec(`UPDATE sessions SET token_hash = ? WHERE id = ?`, r.To, sessionID); err != nil {
			return 0, err
		}
		err := t.exec(`INSERT INTO retired_tokens (token_hash, session_id, seed, made_at) VALUES (?, ?, ?, ?)`, r.From, sessionID, r.Seed, r.At)
		if err != nil {
			return 0, err
		}
	}
	return sessionID, t.saveReceipt(r.Receipt)
}

// A SignIn is a rotation that ends with a player signed in.
type SignIn struct {
	Rotation
	Claim       Claim
	AdoptsGames bool
}

func (t *tx) signIn(playerID int64, in SignIn) error {
	sessionID, err := t.rotate(in.Rotation)
	if err != nil {
		return err
	}
	err = t.exec(`UPDATE sessions SET player_id = ?, last_player_id = ?, adopts_games = ? WHERE id = ?`,
		playerID, playerID, in.AdoptsGames, sessionID)
	if err != nil {
		return err
	}
	return t.claim(sessionID, playerID, in.Claim)
}

// SignOut makes a session a guest's again. Everywhere does so to all of the player's.
func (s *Store) SignOut(ctx context.Context, playerID int64, r Rotation, everywhere bool) error {
	return s.write(ctx, func(t *tx) error {
		if everywhere {
			// Without the lock, two browsers that did this at once would each wait for the other's row.
			if _, err := t.lockPlayer(playerID); err != nil && !errors.Is(err, ErrNotFound) {
				return err
			}
			if err := t.endSessions(playerID); err != nil {
				return err
			}
		}
		sessionID, err := t.rotate(r)
		if err != nil {
			return err
		}
		return t.exec(`UPDATE sessions SET player_id = NULL, adopts_games = FALSE WHERE id = ?`, sessionID)
	})
}

// endSessions keeps the rows, since they may own guest games.
func (t *tx) endSessions(playerID int64) error {
	return t.exec(`UPDATE sessions SET player_id = NULL, last_player_id = NULL, adopts_games = FALSE WHERE last_player_id = ?`, playerID)
}
