package store_test

import (
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestAGameSupersededInSchema3IsListedButNotOffered(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		restoreSchemaDump(t, source, 3)
		mustRun(t, source, `
			INSERT INTO games (id, session_id, puzzle, version, assisted, created_at, first_lift_at, started_at, played_at,
				ms, finished_at, won_at, moves, par, score, server_timed, unranked, log, recent_gaps)
			SELECT 'superseded-000000', session_id, puzzle, 1, assisted, 1, 1, 1, played_at - 1,
				3, 0, 0, 0, 0, 0, server_timed, '', '1312', '0 1 1 1 ' FROM games WHERE puzzle = 'medium'`)
		s, now := testdb.Upgrade(t, source), func() time.Time { return time.Date(2026, 12, 25, 8, 0, 0, 0, time.UTC) }
		guest, err := account.New(s, now, 10).Resume(t.Context(), dumpedGuestToken, "127.0.0.1")
		mustSucceed(t, err)
		games := play.New(s, now)
		opened, err := games.Open(t.Context(), guest.Session, puzzle.Levels()[1], play.Opening{})
		mustSucceed(t, err)
		listed, err := games.Unfinished(t.Context(), guest.Session)
		mustSucceed(t, err)
		if opened.Game.Moves() != 31 || opened.Other != nil || len(listed) != 2 || listed[1].Game.Moves() != 2 {
			t.Errorf("opened %d moves, offered %v and listed %d", opened.Game.Moves(), opened.Other, len(listed))
		}
	})
}
