package store

import (
	"context"
	"errors"
)

// A Player is an account.
type Player struct {
	Secrets
	ID        int64  `db:"id"`
	Name      string `db:"name"`     // as shown
	NameKey   string `db:"name_key"` // as compared
	Banned    bool   `db:"banned"`
	Moderator bool   `db:"moderator"`
	PupilOf   int64  `db:"pupil_of"` // the class of one who has only a nickname
	CreatedAt int64  `db:"created_at"`
}

// Secrets are the two ways into an account.
type Secrets struct {
	PasswordHash string `db:"password_hash"`
	RecoveryHash string `db:"recovery_hash"`
}

const selectPlayer = `SELECT id, name, name_key, password_hash, recovery_hash, banned, moderator, created_at,
	COALESCE(pupil_of, 0) AS pupil_of FROM players WHERE NOT deleted AND `

// Player returns a player by id.
func (s *Store) Player(ctx context.Context, id int64) (p Player, err error) {
	err = s.reader.get(ctx, &p, selectPlayer+`id = ?`, id)
	return p, err
}

// PlayerNamed returns a player by name key.
func (s *Store) PlayerNamed(ctx context.Context, nameKey string) (p Player, err error) {
	err = s.reader.get(ctx, &p, selectPlayer+`name_key = ?`, nameKey)
	return p, err
}

// locking ends a query with a row lock. SQLite's one writer needs none.
func (t *tx) locking(strength string) string {
	if t.store.postgres {
		return ` FOR ` + strength
	}
	return ``
}

// lockPlayer makes everything that changes one player's entries or credentials take turns.
func (t *tx) lockPlayer(id int64) (p Player, err error) {
	err = t.get(&p, selectPlayer+`id = ?`+t.locking(`NO KEY UPDATE`), id)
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
func (s *Store) CreatePlayer(ctx context.Context, p Player, in SignIn) error {
	p.ID = newID()
	return s.write(ctx, func(t *tx) error {
		if err := t.insertPlayer(p); err != nil {
			return err
		}
		return t.signIn(p.ID, in)
	})
}

func (t *tx) insertPlayer(p Player) error {
	err := t.change(ErrNameTaken, `
		INSERT INTO players (id, name, name_key, password_hash, recovery_hash, created_at)
		VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (name_key) DO NOTHING`,
		p.ID, p.Name, p.NameKey, p.PasswordHash, p.RecoveryHash, p.CreatedAt)
	if err != nil {
		return err
	}
	return t.checkNotFormerName(p.NameKey)
}

// SignIn signs a session in to a player whose password was just checked.
func (s *Store) SignIn(ctx context.Context, checked Player, in SignIn) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.lockAsChecked(checked); err != nil {
			return err
		}
		return t.signIn(checked.ID, in)
	})
}

// SetPassword replaces a player's secrets, ends their sessions and signs one in again.
func (s *Store) SetPassword(ctx context.Context, checked Player, secrets Secrets, in SignIn) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.replaceSecrets(checked, secrets); err != nil {
			return err
		}
		return t.signIn(checked.ID, in)
	})
}

func (t *tx) replaceSecrets(checked Player, secrets Secrets) error {
	if err := t.lockAsChecked(checked); err != nil {
		return err
	}
	err := t.exec(`UPDATE players SET password_hash = ?, recovery_hash = ? WHERE id = ?`, secrets.PasswordHash, secrets.RecoveryHash, checked.ID)
	if err != nil {
		return err
	}
	return t.endSessions(checked.ID)
}

// SetRecoveryCode replaces a player's recovery code.
func (s *Store) SetRecoveryCode(ctx context.Context, checked Player, recoveryHash string, receipt *Receipt) error {
	return s.write(ctx, func(t *tx) error {
		if err := t.lockAsChecked(checked); err != nil {
			return err
		}
		if err := t.exec(`UPDATE players SET recovery_hash = ? WHERE id = ?`, recoveryHash, checked.ID); err != nil {
			return err
		}
		return t.saveReceipt(receipt)
	})
}
