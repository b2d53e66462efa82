package store

import (
	"context"
	"errors"
	"time"
)

// ClassLife is how long a class outlasts its last use: two years, with room for a leap day.
const ClassLife = 731 * day

// RemovePupil deletes a pupil's place and class work. One who joined by nickname
// goes altogether, once EraseSome has run. If it is cut short, the pupil is still there to remove.
func (s *Store) RemovePupil(ctx context.Context, p Pupil) error {
	return s.inSteps(ctx, func(t *tx) (bool, error) {
		const classWork = `player_id = ? AND task_id IN (SELECT id FROM tasks WHERE class_id = ?)`
		if erased, err := t.deleteSomeGames(classWork, `task_id`, p.PlayerID, p.ClassID); err != nil || erased > 0 {
			return true, err
		}
		if !p.HasAccount() {
			if err := t.hidePupil(p.PlayerID); err != nil {
				return false, err
			}
		}
		if err := t.noteErasure(p.ID); err != nil {
			return false, err
		}
		return false, t.leaveClasses(`id = ?`, p.ID)
	})
}

// hidePupil keeps their sessions' rows, since other pupils' games may be waiting in the same browsers.
func (t *tx) hidePupil(playerID int64) error {
	if err := t.hidePlayer(playerID); err != nil && !errors.Is(err, ErrConflict) {
		return err
	}
	return t.endSessions(playerID)
}

// leaveClasses deletes the places that meet a condition.
func (t *tx) leaveClasses(where string, id int64) error {
	t.erasesNames()
	var classIDs []int64
	err := t.list(&classIDs, `DELETE FROM pupils WHERE `+where+` RETURNING class_id`, id)
	for i := 0; i < len(classIDs) && err == nil; i++ {
		err = t.raiseClassVersion(classIDs[i])
	}
	return err
}

const hideClasses = `UPDATE classes SET deleted = TRUE, name = '' WHERE NOT deleted AND `

// DeleteClass takes a class out of sight. EraseSomeOfClasses then removes what it held.
func (s *Store) DeleteClass(ctx context.Context, id int64) error {
	return s.write(ctx, func(t *tx) error { return t.exec(hideClasses+`id = ?`, id) })
}

// EraseSomeOfClasses removes one batch of a teacher's deleted classes, and reports whether there is more to do.
func (s *Store) EraseSomeOfClasses(ctx context.Context, teacherID int64) (more bool, err error) {
	return writeAndReturn(ctx, s, func(t *tx) (bool, error) { return t.eraseSomeOfClasses(teacherID) })
}

func (t *tx) eraseSomeOfClasses(teacherID int64) (more bool, err error) {
	var classIDs, unhidden []int64
	if err := t.list(&classIDs, `SELECT id FROM classes WHERE teacher_id = ? AND deleted ORDER BY id`, teacherID); err != nil || len(classIDs) == 0 {
		return false, err
	}
	id := classIDs[0]
	t.erasesNames()
	err = t.list(&unhidden, `SELECT id FROM players WHERE pupil_of = ? AND NOT deleted ORDER BY id`, id)
	for i := 0; i < len(unhidden) && err == nil; i++ {
		err = t.hidePupil(unhidden[i])
	}
	if err != nil {
		return false, err
	}
	if erased, err := t.deleteSomeGames(`task_id IN (SELECT id FROM tasks WHERE class_id = ?)`, `task_id`, id); err != nil || erased > 0 {
		return true, err
	}
	if erased, err := t.deleteSomeGames(`player_id IN (SELECT id FROM players WHERE pupil_of = ?)`, `player_id`, id); err != nil || erased > 0 {
		return true, err
	}
	if err := t.exec(`DELETE FROM players WHERE pupil_of = ?`, id); err != nil {
		return false, err
	}
	return len(classIDs) > 1, t.exec(`DELETE FROM classes WHERE id = ?`, id)
}

func (s *Store) expireClasses(ctx context.Context, now time.Time, swept *Swept) (err error) {
	swept.Classes, err = writeAndReturn(ctx, s, func(t *tx) (int64, error) {
		return t.count(hideClasses+`used_at < ?`, now.Add(-ClassLife).UnixMilli())
	})
	return err
}

func (s *Store) finishClassDeletions(ctx context.Context) error {
	return s.finishFor(ctx, `SELECT DISTINCT teacher_id FROM classes WHERE deleted`, s.EraseSomeOfClasses)
}
