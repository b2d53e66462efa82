package store

import "context"

// A GuestWin is a finished game that could join an account.
type GuestWin struct {
	Result
	ID string `db:"id"`
}

// GuestWins returns up to limit of a session's wins, lessons aside, the last received
// first: those from after one moment, and from before another moment and an id.
func (s *Store) GuestWins(ctx context.Context, sessionID, since, beforeTime int64, beforeID string, limit int) (wins []GuestWin, err error) {
	err = s.reader.list(ctx, &wins, `
		SELECT id, `+resultColumns+` FROM games WHERE `+unclaimedWins+` AND won_at > ? AND (won_at, id) < (?, ?) AND unranked <> 'lesson'
		ORDER BY won_at DESC, id DESC`+firstRows(limit), sessionID, sessionID, since, beforeTime, beforeID)
	return wins, err
}

// HasGuestWinAmong reports whether a session's guest has won any of some puzzles after a moment.
func (s *Store) HasGuestWinAmong(ctx context.Context, sessionID, since int64, puzzles []string) (has bool, err error) {
	chosen, args := anyOf(puzzles)
	err = s.reader.get(ctx, &has, `SELECT EXISTS (SELECT 1 FROM games WHERE puzzle`+chosen+` AND session_id = ? AND (won_at > ?) IS TRUE)`, append(args, sessionID, since)...)
	return has, err
}

// AdoptAllOf moves a session's guest games of some puzzles to the player who is signed in there.
func (s *Store) AdoptAllOf(ctx context.Context, session Session, puzzles []string) error {
	chosen, args := anyOf(puzzles)
	for {
		var ids []string
		err := s.reader.list(ctx, &ids, `SELECT id FROM games WHERE puzzle`+chosen+` AND session_id = ? AND NOT ended`+oneStep, append(args, session.ID)...)
		if err != nil || len(ids) == 0 {
			return err
		}
		if err := s.Claim(ctx, session, Claim{GameIDs: ids}); err != nil {
			return err
		}
	}
}

// AnsweredUpTo returns the moment up to which a session's player has answered for its guest's games, or 0.
func (s *Store) AnsweredUpTo(ctx context.Context, session Session) (upTo int64, err error) {
	err = s.reader.get(ctx, &upTo, `SELECT COALESCE(MAX(up_to), 0) FROM guest_answers WHERE session_id = ? AND player_id = ?`, session.ID, session.PlayerID)
	return upTo, err
}

// NoteAnswer moves that moment on.
func (s *Store) NoteAnswer(ctx context.Context, session Session, upTo int64) error {
	return s.write(ctx, func(t *tx) error {
		return t.exec(`
			INSERT INTO guest_answers (session_id, player_id, up_to) VALUES (?, ?, ?)
			ON CONFLICT (session_id, player_id) DO UPDATE SET up_to = excluded.up_to WHERE guest_answers.up_to < excluded.up_to`,
			session.ID, session.PlayerID, upTo)
	})
}
