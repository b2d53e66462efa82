package store

import (
	"context"
	"errors"
)

// FirstFinishState is how an owner stands with a puzzle that counts only the first finish.
type FirstFinishState struct {
	First  *Game // the first finish, if there is one
	Hinted bool  // some try had a hint
}

const selectFirstFinish = `SELECT ` + gameColumns + ` FROM games WHERE puzzle = ? AND won_at > 0 AND unranked <> 'not-first' AND `

const selectFirstHint = `SELECT hinted_at FROM games WHERE puzzle = ? AND assisted AND `

// FirstFinishState returns an owner's first finish of a puzzle, and whether they have had a hint on it.
func (s *Store) FirstFinishState(ctx context.Context, owner Owner, puzzle string) (state FirstFinishState, err error) {
	where, id := owner.where()
	var first []Game
	if err := s.reader.list(ctx, &first, selectFirstFinish+where+` ORDER BY won_at LIMIT 1`, puzzle, id); err != nil {
		return state, err
	}
	if len(first) > 0 {
		return FirstFinishState{First: &first[0], Hinted: first[0].Assisted}, nil
	}
	var hints []int64
	err = s.reader.list(ctx, &hints, selectFirstHint+where+` LIMIT 1`, puzzle, id)
	return FirstFinishState{Hinted: len(hints) > 0}, err
}

func (g *Game) spendsFirstFinish() bool { return g.Ranking == FirstFinish && g.Assisted }

// applyFirstFinishRules is for a game that is about to be stored as its owner's,
// whether new, changed or adopted. Only the first finish counts, and a hint in
// any try before that finish makes it assisted.
func (t *tx) applyFirstFinishRules(g *Game) error {
	if g.Ranking != FirstFinish {
		return nil
	}
	first, err := t.lockFirstFinish(g.Owner, g.Puzzle)
	if errors.Is(err, ErrNotFound) {
		return t.inheritHint(g)
	}
	if err != nil || first.ID == g.ID {
		return err
	}
	if g.Won() && g.Unranked != DayClosed && g.Unranked != Removed {
		g.Unranked = NotFirst
	}
	if !g.Assisted {
		return nil
	}
	return t.applyLateHint(first, g.HintedAt)
}

// lockFirstFinish makes an owner's tries take turns, or two could each be the first.
func (t *tx) lockFirstFinish(owner Owner, puzzle string) (first Game, err error) {
	where, id := owner.where()
	if t.store.postgres {
		owners := "players"
		if owner.PlayerID == 0 {
			owners = "sessions"
		}
		if err := t.exec(`SELECT 1 FROM `+owners+` WHERE id = ? FOR NO KEY UPDATE`, id); err != nil {
			return first, err
		}
	}
	err = t.get(&first, selectFirstFinish+where+` ORDER BY won_at LIMIT 1`, puzzle, id)
	return first, err
}

func (t *tx) inheritHint(g *Game) error {
	where, id := g.where()
	var hints []int64
	if err := t.list(&hints, selectFirstHint+where+` ORDER BY hinted_at LIMIT 1`, g.Puzzle, id); err != nil || len(hints) == 0 || g.Assisted {
		return err
	}
	g.Assisted, g.HintedAt = true, hints[0]
	if g.Won() && g.Unranked == "" {
		g.Unranked = Assisted
	}
	return nil
}

// applyLateHint is for a hint that the server hears of after the first finish.
func (t *tx) applyLateHint(first Game, hintedAt int64) error {
	if first.Assisted || hintedAt > first.WinMadeAt {
		return nil
	}
	err := t.exec(`
		UPDATE games SET assisted = TRUE, hinted_at = ?, version = version + 1,
			unranked = CASE WHEN unranked = '' THEN 'assisted' ELSE unranked END
		WHERE id = ?`, hintedAt, first.ID)
	if err != nil || first.PlayerID == 0 || first.Unranked != "" {
		return err
	}
	return t.withdrawEntry(first.PlayerID, first.Puzzle)
}

// RecordLateHint is for a hint in a game that another device has finished since.
func (s *Store) RecordLateHint(ctx context.Context, g Game, hintedAt int64) error {
	return s.write(ctx, func(t *tx) error {
		first, err := t.lockFirstFinish(g.Owner, g.Puzzle)
		if errors.Is(err, ErrNotFound) {
			return nil
		}
		if err != nil {
			return err
		}
		return t.applyLateHint(first, hintedAt)
	})
}
