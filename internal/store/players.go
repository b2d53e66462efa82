package store

import (
	"context"
	"errors"
)

// A Player is an account.
type Player struct {
	ID           int64  `db:"id"`
	Name         string `db:"name"`     // as shown
	NameKey      string `db:"name_key"` // as compared
	PasswordHash string `db:"password_hash"`
	RecoveryHash string `db:"recovery_hash"`
	Banned       bool   `db:"banned"`
	CreatedAt    int64  `db:"created_at"`
}

const selectPlayer = `SELECT id, name, name_key, password_hash, recovery_hash, banned, created_at FROM players `

// Player returns a player by id.
func (s *Store) Player(ctx context.Context, id int64) (p Player, err error) {
	err = s.reader.get(ctx, &p, selectPlayer+`WHERE id = ?`, id)
	return p, err
}

// PlayerNamed returns a player by name key.
func (s *Store) PlayerNamed(ctx context.Context, nameKey string) (p Player, err error) {
	err = s.reader.get(ctx, &p, selectPlayer+`WHERE name_key = ?`, nameKey)
	return p, err
}

// lockPlayer makes everything that changes one player's entries or credentials
// take turns. SQLite's one writer does that already.
func (t *tx) lockPlayer(id int64) (p Player, err error) {
	query := selectPlayer + `WHERE id = ?`
	if t.store.postgres {
		query += ` FOR NO KEY UPDATE`
	}
	err = t.get(&p, query, id)
	return p, err
}

// lockAsChecked fails with ErrConflict if a player has changed since their
// password or code was checked.
func (t *tx) lockAsChecked(checked Player) error {
	current, err := t.lockPlayer(checked.ID)
	if errors.Is(err, ErrNotFound) || err == nil && current != checked {
		return ErrConflict
	}
	return err
}

// CreatePlayer makes an account and signs a session in to it.
func (s *Store) CreatePlayer(ctx context.Context, p Player, session Session) error {
	session.PlayerID = newID()
	return s.write(ctx, func(t *tx) error {
		err := t.change(ErrNameTaken, `
			INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
			VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (name_key) DO NOTHING`,
			session.PlayerID, p.Name, p.NameKey, p.PasswordHash, p.RecoveryHash, p.CreatedAt)
		if err != nil {
			return err
		}
		return t.signIn(session)
	})
}

// SignIn signs a session in to a player whose password was just checked.
func (s *Store) SignIn(ctx context.Context, checked Player, session Session) error {
	session.PlayerID = checked.ID
	return s.write(ctx, func(t *tx) error {
		if err := t.lockAsChecked(checked); err != nil {
			return err
		}
		return t.signIn(session)
	})
}

// SetPassword replaces a player's password and recovery code, and ends their
// sessions. It then signs in the session given, if any.
func (s *Store) SetPassword(ctx context.Context, checked Player, passwordHash, recoveryHash string, session *Session) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.lockAsChecked(checked); err != nil {
			return err
		}
		err := t.exec(`UPDATE players SET password_hash = ?, recovery_hash = ? WHERE id = ?`, passwordHash, recoveryHash, checked.ID)
		if err != nil {
			return err
		}
		if err := t.endSessions(checked.ID); err != nil || session == nil {
			return err
		}
		signedIn := *session
		signedIn.PlayerID = checked.ID
		return t.signIn(signedIn)
	})
}

// SetRecoveryCode replaces a player's recovery code.
func (s *Store) SetRecoveryCode(ctx context.Context, checked Player, recoveryHash string) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.lockAsChecked(checked); err != nil {
			return err
		}
		return t.exec(`UPDATE players SET recovery_hash = ? WHERE id = ?`, recoveryHash, checked.ID)
	})
}

// Rename gives a player a name that nobody else has.
func (s *Store) Rename(ctx context.Context, id int64, name, nameKey string) error {
	return s.write(ctx, func(t *tx) error {
		return t.change(ErrNameTaken, `
			UPDATE players SET name = ?, name_key = ?
			WHERE id = ? AND NOT EXISTS (SELECT 1 FROM players WHERE name_key = ? AND id <> ?)`,
			name, nameKey, id, nameKey, id)
	})
}

// SetBanned bans a player, which takes them off every leaderboard and ends
// their sessions, or lets them back in with their scores.
func (s *Store) SetBanned(ctx context.Context, id int64, banned bool) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.change(ErrNotFound, `UPDATE players SET banned = ? WHERE id = ?`, banned, id); err != nil {
			return err
		}
		if banned {
			if err := t.endSessions(id); err != nil {
				return err
			}
		}
		return t.rerank(id)
	})
}

// DeletePlayer removes an account with its sessions, games and entries.
func (s *Store) DeletePlayer(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *tx) error {
		counts := tally{}
		if _, err := t.withdraw(counts, id); err != nil {
			return err
		}
		if err := t.exec(`DELETE FROM players WHERE id = ?`, id); err != nil {
			return err
		}
		return t.saveCounts(counts)
	})
}
