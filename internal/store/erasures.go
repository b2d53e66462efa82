package store

import (
	"context"
	"errors"

	"github.com/jmoiron/sqlx"
)

// noteErasure takes the id of a player, or of a pupil's place in a class, which no restore is to bring back.
func (t *tx) noteErasure(id int64) error {
	return t.exec(`INSERT INTO erasures VALUES (?) ON CONFLICT DO NOTHING`, id)
}

// CarryErasures tells an SQLite backup of any schema who has been erased from the database that it is to replace.
// It reports whether that database has known all of the backup's people, as a new one has not.
func CarryErasures(ctx context.Context, replaced, backup string) (knowsAll bool, err error) {
	db, err := sqlx.Open("sqlite", sqliteURI(backup))
	if err != nil {
		return false, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.SetMaxOpenConns(1) // ATTACH holds for one
	_, err = db.ExecContext(ctx, `
		ATTACH ? AS replaced;
		CREATE TABLE IF NOT EXISTS main.erasures (id BIGINT PRIMARY KEY);
		INSERT OR IGNORE INTO main.erasures SELECT id FROM replaced.erasures`, sqliteURI(replaced)+"?mode=rw")
	if err == nil {
		err = db.GetContext(ctx, &knowsAll, `SELECT NOT EXISTS (
			SELECT id FROM main.players EXCEPT SELECT id FROM replaced.players EXCEPT SELECT id FROM replaced.deleted_ids)`)
	}
	return knowsAll, err
}

// EraseAgain takes out the people whom a restored backup has brought back, and counts them.
func (s *Store) EraseAgain(ctx context.Context) (erased int, err error) {
	var players []int64
	err = s.reader.list(ctx, &players, `SELECT id FROM erasures JOIN players USING (id) WHERE NOT deleted`)
	for _, id := range players {
		// A conflict means that they have just gone: with their teacher's class, or through another instance.
		if failure := s.ErasePerson(ctx, id); !errors.Is(failure, ErrConflict) {
			err = errors.Join(err, failure)
		}
	}
	var pupils []Pupil
	err = errors.Join(err, s.reader.list(ctx, &pupils, selectPupil+`id IN (SELECT id FROM erasures)`))
	for _, p := range pupils {
		err = errors.Join(err, s.RemovePupil(ctx, p), Step(s.EraseSome).Finish(ctx, p.PlayerID))
	}
	return len(players) + len(pupils), err
}
