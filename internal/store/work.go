package store

import (
	"context"
	"fmt"
)

// Work sums up a pupil's won and ended games of a task. The schema says what each field holds.
type Work struct {
	PupilID     int64  `db:"pupil_id"`
	TaskID      int64  `db:"task_id"`
	Tries       int    `db:"tries"`
	HintedTries int    `db:"hinted_tries"`
	PlayedAt    int64  `db:"played_at"`
	Moves       int    `db:"moves"`
	Ms          int64  `db:"ms"`
	Assisted    bool   `db:"assisted"`
	ReplayID    string `db:"replay_id"`
}

// closesTry reports whether a game belongs in its task's work, and no longer among the open games.
func (g *Game) closesTry() bool { return g.TaskID != 0 && (g.Won() || g.Ended) }

// sumUpWork is for a game that has just been stored. A teacher's own games are nobody's work.
func (t *tx) sumUpWork(g *Game) error {
	var pupils []Pupil
	err := t.list(&pupils, selectPupil+`player_id = ? AND class_id = (SELECT class_id FROM tasks WHERE id = ?)`, g.PlayerID, g.TaskID)
	if err != nil || len(pupils) == 0 {
		return err
	}
	const tries = ` FROM games WHERE player_id = ? AND puzzle = ?`
	err = t.exec(`
		INSERT INTO work (pupil_id, task_id, tries, hinted_tries, played_at, moves, ms, assisted, replay_id)
		SELECT CAST(? AS BIGINT), CAST(? AS BIGINT), sums.*,
			COALESCE(moves, 0), COALESCE(ms, 0), COALESCE(assisted, FALSE), COALESCE(replay_id, '')
		FROM (
			SELECT COUNT(*), COUNT(*) FILTER (WHERE assisted), COALESCE(MAX(played_at), 0)`+tries+`
				AND (finished_at > 0 OR ended AND (log <> '' OR assisted))
		) AS sums LEFT JOIN (
			SELECT moves, ms, assisted, replay_id`+tries+` AND finished_at > 0 ORDER BY assisted, moves, ms LIMIT 1
		) AS best ON TRUE WHERE TRUE
		ON CONFLICT (pupil_id, task_id) DO UPDATE SET tries = excluded.tries, hinted_tries = excluded.hinted_tries,
			played_at = excluded.played_at, moves = excluded.moves, ms = excluded.ms, assisted = excluded.assisted, replay_id = excluded.replay_id`,
		pupils[0].ID, g.TaskID, g.PlayerID, g.Puzzle, g.PlayerID, g.Puzzle)
	if err != nil {
		return err
	}
	if err := t.exec(`UPDATE classes SET version = version + 1 WHERE id = ?`, pupils[0].ClassID); err != nil {
		return err
	}
	return t.noteUse(pupils[0].ClassID, g.PlayerID, g.PlayedAt)
}

const selectWork = `SELECT pupil_id, task_id, tries, hinted_tries, played_at, moves, ms, assisted, replay_id FROM work WHERE `

// ClassWork returns all of a class's work, in no order.
func (s *Store) ClassWork(ctx context.Context, classID int64) (work []Work, err error) {
	err = s.reader.list(ctx, &work, selectWork+`pupil_id IN (SELECT id FROM pupils WHERE class_id = ?)`, classID)
	return work, err
}

// PupilWork returns one pupil's.
func (s *Store) PupilWork(ctx context.Context, pupilID int64) (work []Work, err error) {
	err = s.reader.list(ctx, &work, selectWork+`pupil_id = ?`, pupilID)
	return work, err
}

// An OpenTry is a game of a task that is begun, and neither won nor ended.
type OpenTry struct {
	PlayerID int64  `db:"player_id"`
	TaskID   int64  `db:"task_id"`
	Assisted bool   `db:"assisted"`
	PlayedAt int64  `db:"played_at"`
	Ms       int64  `db:"ms"`
	Log      string `db:"log"`
}

const (
	selectOpenTries = `SELECT player_id, task_id, assisted, played_at, ms, log`
	openTries       = ` FROM games WHERE task_id IN (SELECT id FROM tasks WHERE class_id = ?)` + isOpen + ` AND (log <> '' OR assisted)`
)

// OpenTries returns a class's, oldest first. The teacher's own are among them.
func (s *Store) OpenTries(ctx context.Context, classID int64) (tries []OpenTry, err error) {
	err = s.reader.list(ctx, &tries, selectOpenTries+openTries+` ORDER BY played_at`, classID)
	return tries, err
}

// PupilsOpenTries returns one pupil's, oldest first.
func (s *Store) PupilsOpenTries(ctx context.Context, p Pupil) (tries []OpenTry, err error) {
	err = s.reader.list(ctx, &tries, selectOpenTries+openTries+` AND player_id = ? ORDER BY played_at`, p.ClassID, p.PlayerID)
	return tries, err
}

// OpenTriesStamp changes with every click in a class, and whenever a try's last
// input enters or leaves a span of time. A click itself writes nothing but its game.
func (s *Store) OpenTriesStamp(ctx context.Context, classID, from, until int64) (string, error) {
	var sums struct{ Tries, Versions, Within int64 }
	err := s.reader.get(ctx, &sums, `
		SELECT COUNT(*) AS tries, COALESCE(SUM(version), 0) AS versions, COUNT(*) FILTER (WHERE played_at BETWEEN ? AND ?) AS "within"`+openTries,
		from, until, classID)
	return fmt.Sprintf("%x.%x.%x", sums.Tries, sums.Versions, sums.Within), err
}

// LatestTry returns a player's last game of a task that has an input, whatever became of it.
func (s *Store) LatestTry(ctx context.Context, playerID, taskID int64) (g Game, err error) {
	err = s.reader.get(ctx, &g, `SELECT `+gameColumns+` FROM games WHERE player_id = ? AND puzzle = ? AND log <> '' ORDER BY played_at DESC LIMIT 1`,
		playerID, TaskPuzzle(taskID))
	return g, err
}
