package store

import (
	"context"
	"errors"
)

// A Claim is the guest games that a player has asked for.
type Claim struct {
	GameIDs []string // these join at once
	AllWins bool     // and these by AdoptSome, since there may be any number
	Since   int64    // of all wins, only those received after this
}

// Claim moves a session's guest games to the player who is signed in there.
func (s *Store) Claim(ctx context.Context, session Session, claim Claim) error {
	return s.write(ctx, func(t *tx) error {
		if player, err := t.lockPlayer(session.PlayerID); errors.Is(err, ErrNotFound) || player.Banned {
			return ErrConflict
		} else if err != nil {
			return err
		}
		return t.claim(session.ID, session.PlayerID, claim)
	})
}

// unclaimedWins is the condition for a session's wins that no adoption is about to move. It takes the session's id twice.
const unclaimedWins = `session_id = ? AND won_at > 0
	AND won_at > (SELECT COALESCE(MAX(up_to), 0) FROM adoptions WHERE adoptions.session_id = ?)`

func (t *tx) claim(sessionID, playerID int64, claim Claim) error {
	if claim.AllWins {
		// The bounds keep out the wins of whoever plays here next.
		err := t.exec(`
			INSERT INTO adoptions (session_id, player_id, since, up_to)
			SELECT session_id, CAST(? AS BIGINT), (SELECT COALESCE(MAX(up_to), ?) FROM adoptions WHERE adoptions.session_id = ? AND up_to > ?), won_at
			FROM games WHERE `+unclaimedWins+` AND won_at > ? ORDER BY won_at DESC LIMIT 1
			ON CONFLICT DO NOTHING`, playerID, claim.Since, sessionID, claim.Since, sessionID, sessionID, claim.Since)
		if err != nil {
			return err
		}
	}
	if len(claim.GameIDs) == 0 {
		return nil
	}
	_, err := t.adoptGames(sessionID, playerID, claim.GameIDs)
	return err
}

type adoption struct {
	SessionID int64 `db:"session_id"`
	Since     int64 `db:"since"`
	UpTo      int64 `db:"up_to"`
}

const (
	selectAdoptions = `SELECT session_id, since, up_to FROM adoptions WHERE player_id = ?`
	winsOfAdoption  = ` FROM games WHERE session_id = ? AND won_at > 0 AND won_at > ? AND won_at <= ?`
)

// AdoptSome moves one batch of the wins that a player has claimed, and reports whether there are more.
func (s *Store) AdoptSome(ctx context.Context, playerID int64) (more bool, err error) {
	return writeAndReturn(ctx, s, func(t *tx) (bool, error) {
		if player, err := t.lockPlayer(playerID); errors.Is(err, ErrNotFound) || player.Banned {
			return false, t.exec(`DELETE FROM adoptions WHERE player_id = ?`, playerID) // the rest stay the guest's
		} else if err != nil {
			return false, err
		}
		var pending []adoption
		if err := t.list(&pending, selectAdoptions, playerID); err != nil || len(pending) == 0 {
			return false, err
		}
		a := pending[0]
		var ids []string
		if err := t.list(&ids, `SELECT id`+winsOfAdoption+` ORDER BY won_at`+oneStep, a.SessionID, a.Since, a.UpTo); err != nil {
			return false, err
		}
		if len(ids) < stepRows {
			if err := t.exec(`DELETE FROM adoptions WHERE session_id = ? AND up_to = ?`, a.SessionID, a.UpTo); err != nil {
				return false, err
			}
		}
		return len(ids) == stepRows || len(pending) > 1, t.claim(a.SessionID, playerID, Claim{GameIDs: ids})
	})
}

// WinsToAdopt returns how many of the wins that a player has claimed are still to join them.
func (s *Store) WinsToAdopt(ctx context.Context, playerID int64) (total int, err error) {
	var pending []adoption
	if err := s.reader.list(ctx, &pending, selectAdoptions, playerID); err != nil {
		return 0, err
	}
	for _, a := range pending {
		var wins int
		if err := s.reader.get(ctx, &wins, `SELECT COUNT(*)`+winsOfAdoption, a.SessionID, a.Since, a.UpTo); err != nil {
			return 0, err
		}
		total += wins
	}
	return total, nil
}

// finishAdoptions takes up whatever a stopped server left half moved.
func (s *Store) finishAdoptions(ctx context.Context) error {
	return s.finishFor(ctx, `SELECT DISTINCT player_id FROM adoptions`, s.AdoptSome)
}
