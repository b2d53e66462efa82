package main

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

// fillTo adds finished games, ten to a session and with scattered ids, until a
// database holds a number of games. Playing them would take hours.
func fillTo(source string, games int) (err error) {
	driver, random, settle := "postgres", `md5(random()::text)`, []string{`VACUUM ANALYZE`, `CHECKPOINT`}
	if !store.IsPostgres(source) {
		driver, random, settle = "sqlite", `hex(randomblob(13))`, []string{`PRAGMA wal_checkpoint(TRUNCATE)`}
		source += "?_pragma=busy_timeout(10000)&_pragma=cache_size(-1000000)"
	}
	db, err := sql.Open(driver, source)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	var have int
	if err := db.QueryRowContext(context.Background(), `SELECT COUNT(*) FROM games`).Scan(&have); err != nil || have >= games {
		return err
	}
	numbers := fmt.Sprintf(`WITH RECURSIVE n (i) AS (SELECT %d UNION ALL SELECT i + 1 FROM n WHERE i < %d) `, have+1, games)
	now := time.Now()
	for _, statement := range append([]string{
		numbers + fmt.Sprintf(`INSERT INTO sessions (id, token_hash, expires_at)
			SELECT i / 10, %s, %d FROM n WHERE i %% 10 = 0 OR i = %d ON CONFLICT DO NOTHING`, random, now.AddDate(0, 1, 0).UnixMilli(), have+1),
		numbers + fmt.Sprintf(`INSERT INTO games (id, session_id, puzzle, version, assisted, created_at, first_lift_at, started_at,
				played_at, ms, finished_at, won_at, replay_id, moves, par, score, server_timed, unranked, log, recent_gaps)
			SELECT %[1]s, i / 10, 'easy', 30, FALSE, %[2]d, %[2]d, %[2]d, %[2]d, 5800, %[2]d, %[2]d, %[1]s, 15, 15, 9995, TRUE, '', '%[3]s', '0 %[4]s'
			FROM n`, random, now.UnixMilli(), perfectLogs[0], strings.Repeat("200 ", 29)),
	}, settle...) { // or the clean-up after this bulk load would run during the measurement
		if _, err := db.ExecContext(context.Background(), statement); err != nil {
			return err
		}
	}
	return nil
}
