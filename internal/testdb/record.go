package testdb

import (
	"cmp"
	"database/sql"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

// PerfectEasy wins Easy in 15 moves.
const PerfectEasy = "121323123132121323213123121323"

// A Record is a run of wins to load by SQL, far faster than they could be played.
// They have no leaderboard entries. Their ids and replay ids are the prefix and a number from 1.
type Record struct {
	store.Owner
	Prefix string
	Games  int
	Latest time.Time     // of the first, with each of the rest earlier
	Every  time.Duration // by this much

	// SQL expressions, in which i is the game's number. They may be left empty.
	Puzzle, Ms, Unranked, Log string
}

// Load stores the record's games.
func (r Record) Load(t testing.TB, db *sql.DB) {
	t.Helper()
	_, err := db.ExecContext(t.Context(), fmt.Sprintf(`
		WITH RECURSIVE n (i) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO games (id, replay_id, player_id, session_id, puzzle, ranking, version, assisted, created_at, first_lift_at,
			started_at, played_at, finished_at, won_at, ms, moves, par, score, server_timed, unranked, log, recent_gaps)
		SELECT id, id, NULLIF(%d, 0), NULLIF(%d, 0), puzzle, CASE WHEN puzzle LIKE 'daily/%%' THEN 'first-finish' ELSE '' END,
			1, FALSE, won, won, won, won, won, won, ms, 15, 15, 10000 - ms / 1000, TRUE, unranked, log, '%s'
		FROM (SELECT '%s' || i AS id, %d - (i - 1) * %d AS won, %s AS puzzle, %s AS ms, %s AS unranked, %s AS log FROM n) AS record`,
		r.Games, r.PlayerID, r.SessionID, strings.Repeat("200 ", len(PerfectEasy)), r.Prefix, r.Latest.UnixMilli(), r.Every.Milliseconds(),
		cmp.Or(r.Puzzle, `'easy'`), cmp.Or(r.Ms, `6000 + i * 7919 % 30011`), cmp.Or(r.Unranked, `''`), cmp.Or(r.Log, `'`+PerfectEasy+`'`)))
	if err != nil {
		t.Fatal(err)
	}
}
