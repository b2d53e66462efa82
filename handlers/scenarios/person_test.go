package scenarios

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/testdb"
)

func (s *site) tables() (names []string) {
	query := `SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'`
	if strings.HasPrefix(s.source, "postgres") {
		query = `SELECT tablename FROM pg_tables WHERE schemaname = CURRENT_SCHEMA()`
	}
	rows, err := s.db.QueryContext(s.t.Context(), query)
	must(s.t, err)
	defer rows.Close()
	for rows.Next() {
		var name string
		must(s.t, rows.Scan(&name))
		names = append(names, name)
	}
	must(s.t, rows.Err())
	return names
}

// A new table fails this until it is either exported here, or listed as holding nothing of any person.
func TestEveryTableGivesUpAPersonAndThenForgetsThem(t *testing.T) {
	t.Parallel()
	impersonal := []string{"assets", "certificates", "dailies", "deleted_ids", "entry_counts", "erasures", "goose_db_version", "rooms", "site", "teacher_invitations", "throttles", "receipts", "retired_tokens"}
	seldomFilled := []string{"adoptions", "game_gaps", "guest_answers", "handovers", "removals", "reranks"}
	eachSite(t, func(t *testing.T, s *site) {
		ctx := t.Context()
		own, other := s.classroom("Quillfeather", "2"), s.classroom("T", "2")
		her := own.teacher
		her.win(9000)
		her.beginRun().climb("+")
		s.race(her, "easy")
		place := other.join(her, "Quill")
		other.teacher.post(other.pupilPage("Quill")+"/identity", fields{"full-name": "Anna Quillfeather", "id": "quill@school.test"}).is(200)
		place.play(other.task(1), twoDisks).is(200)
		place.reply(other.ask(fields{"question": "Who?", "kind": "text"}), "It is Quill").is(200)
		must(t, s.Accounts.Rename(ctx, "Quillfeather", "Quillon"))
		player, err := s.Accounts.PlayerNamed(ctx, "Quillon")
		must(t, err)
		id := strconv.FormatInt(player.ID, 10)
		s.exec(`INSERT INTO co_teachers VALUES (` + strings.TrimPrefix(s.classroom("U").address, "/classes/") + `, ` + id + `, 1)`)

		exported := map[string]string{}
		must(t, s.store.EachPersonalRow(ctx, player.ID, func(table string, row map[string]any) error {
			exported[table] += fmt.Sprint(row)
			return nil
		}))
		all := strings.Join(slices.Collect(maps.Values(exported)), "")
		for text, isThere := range map[string]bool{"Anna Quillfeather": true, "quill@school.test": true, "It is Quill": true, "Who?": true, "argon2": false, "token_hash": false} {
			equal(t, text+" is exported", strings.Contains(all, text), isThere)
		}
		equal(t, "a personal code is exported", strings.Contains(exported["pupils"]+exported["classes"], "code:"), false)

		must(t, s.store.ErasePerson(ctx, player.ID))
		for _, table := range s.tables() {
			if exported[table] == "" && !slices.Contains(slices.Concat(impersonal, seldomFilled), table) {
				t.Errorf("nothing is exported from %s", table)
			}
			if left := strings.ToLower(s.dump(table)); strings.Contains(left, "quill") || strings.Contains(left, id) && table != "deleted_ids" && table != "erasures" {
				t.Errorf("%s still holds: %s", table, left)
			}
		}
		equal(t, "what is left", []int{s.count("players"), s.count("games"), s.count("classes")}, []int{2, 0, 2})
	})
}

func TestARemovedPupilIsRemovedAgainAfterARestore(t *testing.T) {
	t.Parallel()
	s, backup := newSite(t, testdb.SQLite(t)), testdb.SQLite(t)
	class := s.classroom("T", "2")
	for _, member := range []pupil{class.pupil("Quill"), class.join(s.player("Account"), "Kai"), class.pupil("Stays")} {
		member.play(class.task(1), twoDisks).is(200)
	}
	must(t, store.Backup(t.Context(), s.source, backup))
	for _, name := range []string{"Quill", "Kai"} {
		class.teacher.post(class.pupilPage(name)+"/remove", nil).is(200)
	}
	knowsAll, err := store.CarryErasures(t.Context(), s.source, backup)
	must(t, err)
	equal(t, "the old database knows everyone", knowsAll, true)

	restored := newSite(t, backup)
	erased, err := restored.store.EraseAgain(t.Context())
	must(t, err)
	equal(t, "erased, and what is left", []int{erased, restored.count("players"), restored.count("pupils"), restored.count("games")}, []int{2, 3, 1, 1})
}

func TestErasingAgainTakesATeacherAndTheirPupilsInAnyOrder(t *testing.T) {
	t.Parallel()
	s, backup := newSite(t, testdb.SQLite(t)), testdb.SQLite(t)
	class := s.classroom("T", "2")
	for i := range 20 { // ids are random, and some must follow the teacher's
		class.pupil(fmt.Sprint("Pupil ", i))
	}
	must(t, store.Backup(t.Context(), s.source, backup))
	people, err := s.store.People(t.Context())
	must(t, err)
	for _, isPupil := range []bool{true, false} {
		for _, person := range people {
			if person.IsPupil == isPupil {
				must(t, s.store.ErasePerson(t.Context(), person.ID))
			}
		}
	}
	_, err = store.CarryErasures(t.Context(), s.source, backup)
	must(t, err)

	restored := newSite(t, backup)
	erased, err := restored.store.EraseAgain(t.Context())
	must(t, err)
	equal(t, "erased, and what is left", []int{erased, restored.count("players"), restored.count("classes")}, []int{21, 0, 0})
}
