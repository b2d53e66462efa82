package store

import (
	"cmp"
	"context"
)

func (t *tx) rename(player Player, name, nameKey string) error {
	t.erasesNames()
	err := t.change(ErrNameTaken, `
		UPDATE players SET name = ?, name_key = ?
		WHERE id = ? AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = ? AND id <> ?)`,
		name, nameKey, player.ID, nameKey, player.ID)
	if err != nil {
		return err
	}
	if err := t.exec(`DELETE FROM former_names WHERE name_key = ? AND player_id = ?`, nameKey, player.ID); err != nil {
		return err
	}
	if err := t.checkNotFormerName(nameKey); err != nil {
		return err
	}
	return t.keepFormerName(player.ID, player.NameKey)
}

// checkNotFormerName comes after the write of a name, which has waited for any rename away from it.
func (t *tx) checkNotFormerName(nameKey string) error {
	var isFormer bool
	if err := t.get(&isFormer, `SELECT EXISTS (SELECT 1 FROM former_names WHERE name_key = ?)`, nameKey); err != nil || isFormer {
		return cmp.Or(err, ErrNameTaken)
	}
	return nil
}

// keepFormerName leaves a name that somebody has today to them.
func (t *tx) keepFormerName(playerID int64, nameKey string) error {
	return t.exec(`
		INSERT INTO former_names (name_key, player_id) SELECT CAST(? AS TEXT), CAST(? AS BIGINT)
		WHERE NOT EXISTS (SELECT 1 FROM players WHERE name_key = ?) ON CONFLICT DO NOTHING`, nameKey, playerID, nameKey)
}

// KeepRecordedNames gives former names to the players whose renames only the record of actions knows of.
func (s *Store) KeepRecordedNames(ctx context.Context, keyOf func(name string) string) error {
	var renames []Action
	err := s.reader.list(ctx, &renames, `
		SELECT player_id, player FROM actions WHERE kind = 'rename' AND player_id IS NOT NULL
			AND player_id NOT IN (SELECT player_id FROM former_names) ORDER BY made_at DESC`)
	for i := 0; i < len(renames) && err == nil; i++ {
		err = s.write(ctx, func(t *tx) error { return t.keepFormerName(renames[i].PlayerID, keyOf(renames[i].Player)) })
	}
	return err
}

// PlayerOnceNamed returns a player by the key of a name that they no longer have.
func (s *Store) PlayerOnceNamed(ctx context.Context, nameKey string) (p Player, err error) {
	err = s.reader.get(ctx, &p, selectPlayer+`id = (SELECT player_id FROM former_names WHERE former_names.name_key = ?)`, nameKey)
	return p, err
}

// isUntold is the condition for news, in the words of its index.
const isUntold = `NOT told AND kind IN ('rename', 'remove-score')`

// TakeNews returns the renames and removals that a player has not been told of, and takes them as told.
func (s *Store) TakeNews(ctx context.Context, playerID int64) ([]Action, error) {
	return writeAndReturn(ctx, s, func(t *tx) (news []Action, err error) {
		err = t.list(&news, `UPDATE actions SET told = TRUE WHERE player_id = ? AND `+isUntold+` RETURNING made_at, made_by, kind`, playerID)
		return news, err
	})
}

// RetellRename makes news of a player's renames again.
func (s *Store) RetellRename(ctx context.Context, playerID int64) error {
	return s.write(ctx, func(t *tx) error {
		return t.exec(`UPDATE actions SET told = FALSE WHERE player_id = ? AND kind = 'rename'`, playerID)
	})
}
