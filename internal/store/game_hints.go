package store

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/internal/ranking"
)

// RecordLateHint is for a hint in a game that another device has finished since.
func (s *Store) RecordLateHint(ctx context.Context, g Game, hintedAt int64) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.lockOwner(g.Owner); err != nil {
			return err
		}
		var win Game
		if err := t.get(&win, `SELECT `+gameColumns+` FROM games WHERE id = ?`, g.ID); err != nil {
			return err
		}
		if err := t.applyLateHint(win, hintedAt); err != nil || win.Ranking != FirstFinish {
			return err
		}
		first, err := t.lockFirstFinish(win.Owner, win.Puzzle)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		return t.applyLateHint(first, hintedAt)
	})
}

// applyLateHint marks a stored win as assisted, if the hint was shown before its winning move.
func (t *tx) applyLateHint(win Game, hintedAt int64) error {
	if win.Assisted || hintedAt > win.WinMadeAt {
		return nil
	}
	err := t.exec(`UPDATE games SET assisted = TRUE, hinted_at = ?, version = version + 1 WHERE id = ?`, hintedAt, win.ID)
	switch {
	case err != nil:
		return err
	case win.TaskID != 0:
		return t.sumUpWork(&win)
	case win.Unranked != "":
		return nil
	}
	return t.unrank(win, ranking.Assisted)
}
