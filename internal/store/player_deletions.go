package store

import (
	"context"
	"errors"
	"strconv"
)

// DeletePlayer takes an account out of sight, frees its name and ends its
// sessions. EraseSome then removes what it owned.
func (s *Store) DeletePlayer(ctx context.Context, id int64, receipt *Receipt) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.hidePlayer(id); err != nil {
			return err
		}
		if err := t.noteErasure(id); err != nil {
			return err
		}
		if err := t.exec(`UPDATE actions SET player_id = NULL, player = '', detail = '' WHERE player_id = ?`, id); err != nil {
			return err
		}
		if err := t.exec(`DELETE FROM former_names WHERE player_id = ?`, id); err != nil {
			return err
		}
		if err := t.deleteSessions(id); err != nil {
			return err
		}
		if err := t.leaveClasses(`player_id = ?`, id); err != nil {
			return err
		}
		if err := t.stopTeaching(id); err != nil {
			return err
		}
		return t.saveReceipt(receipt)
	})
}

// hidePlayer also bans them, which hides their scores and replays.
func (t *tx) hidePlayer(id int64) error {
	t.erasesNames()
	return t.change(ErrConflict, `
		UPDATE players SET deleted = TRUE, banned = TRUE, moderator = FALSE,
			name = '', name_key = ?, password_hash = '', recovery_hash = ''
		WHERE id = ? AND NOT deleted`, unreachableKey(id), id)
}

// WasDeleted reports whether a player or a task is known to be gone for good. An id that
// this database has merely never seen may be in another, or in a later backup.
func (s *Store) WasDeleted(ctx context.Context, id int64) (was bool, err error) {
	err = s.reader.get(ctx, &was, `
SELECT EXISTS (SELECT 1 FROM deleted_ids WHERE id = ?) OR EXISTS (SELECT 1 FROM players WHERE id = ? AND deleted)
OR EXISTS (SELECT 1 FROM tasks JOIN classes ON classes.id = class_id WHERE tasks.id = ? AND deleted)`, id, id, id)
	return was, err
}

// unreachableKey is for a player whom no name leads to. No name's key holds a line break.
func unreachableKey(id int64) string { return "\n" + strconv.FormatInt(id, 10) }

// deleteSessions leaves those that hold a guest's games to that guest.
func (t *tx) deleteSessions(playerID int64) error {
	// The lock waits for a guest's game that is on its way in.
	var locked []int64
	if err := t.list(&locked, `SELECT id FROM sessions WHERE player_id = ?`+t.locking(`UPDATE`), playerID); err != nil {
		return err
	}
	err := t.exec(`DELETE FROM sessions WHERE player_id = ? AND NOT EXISTS (SELECT 1 FROM games WHERE session_id = sessions.id)`, playerID)
	if err != nil {
		return err
	}
	return t.endSessions(playerID)
}

// EraseSome removes one batch of a deleted account's classes, entries or games,
// and at last its row. It reports whether there is more to do.
func (s *Store) EraseSome(ctx context.Context, playerID int64) (more bool, err error) {
	return writeAndReturn(ctx, s, func(t *tx) (bool, error) {
		var locked []int64
		err := t.list(&locked, `SELECT id FROM players WHERE id = ? AND deleted`+t.locking(`NO KEY UPDATE`), playerID)
		if err != nil || len(locked) == 0 {
			return false, err
		}
		if more, err := t.eraseSomeOfClasses(playerID); err != nil || more {
			return true, err
		}
		if withdrawn, err := t.withdrawSome(playerID); err != nil || withdrawn > 0 {
			return true, err
		}
		if erased, err := t.deleteSomeGames(`player_id = ?`, `finished_at`, playerID); err != nil || erased > 0 {
			return true, err
		}
		return false, t.exec(`DELETE FROM players WHERE id = ?`, playerID)
	})
}

// finishDeletions takes up whatever a stopped server left half erased.
func (s *Store) finishDeletions(ctx context.Context) error {
	return s.finishFor(ctx, `SELECT id FROM players WHERE deleted`, s.EraseSome)
}

// A Step does one batch of a long job for a player, and reports whether there is more.
type Step func(ctx context.Context, playerID int64) (more bool, err error)

// Finish repeats a step until its job is done.
func (step Step) Finish(ctx context.Context, playerID int64) error {
	for {
		if more, err := step(ctx, playerID); err != nil || !more {
			return err
		}
	}
}

func (s *Store) finishFor(ctx context.Context, selectPlayerIDs string, step Step) error {
	var playerIDs []int64
	err := s.reader.list(ctx, &playerIDs, selectPlayerIDs)
	for _, id := range playerIDs {
		err = errors.Join(err, step.Finish(ctx, id))
	}
	return err
}
