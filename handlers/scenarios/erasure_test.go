package scenarios

import (
	"fmt"
	"os"
	"regexp"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

// namesOnDisk returns those that match a pattern in an SQLite database's file or its log.
func namesOnDisk(t *testing.T, source, pattern string) (names []string) {
	for _, path := range []string{source, source + "-wal"} {
		file, err := os.ReadFile(path)
		must(t, err)
		names = append(names, regexp.MustCompile(pattern).FindAllString(string(file), -1)...)
	}
	return names
}

func TestErasedNamesLeaveTheFile(t *testing.T) {
	t.Parallel()
	s := newSite(t, testdb.SQLite(t))
	leave := func(pattern string, erase func()) {
		t.Helper()
		equal(t, pattern+" is there at first", len(namesOnDisk(t, s.source, pattern)) > 0, true)
		erase()
		for deadline := time.Now().Add(20 * time.Second); len(namesOnDisk(t, s.source, pattern)) > 0; time.Sleep(100 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal("still on disk:", namesOnDisk(t, s.source, pattern))
			}
		}
	}
	// Enough pupils for their tables and indexes to split pages, which copies names about.
	room, other := s.classroom("T", "2"), s.classroom("U")
	task := room.task(1)
	for i := range 150 {
		room.pupil(fmt.Sprintf("Quenby %03d", i*37%150)).play(task, twoDisks).acks(6)
		other.pupil(fmt.Sprint("Stays ", i))
	}
	leave(`(?i)quenby ?007`, func() { room.teacher.post(room.pupilPage("Quenby 007")+"/remove", nil).is(200) })
	leave(`(?i)quenby ?008`, func() { room.teacher.post(room.pupilPage("Quenby 008"), fields{"name": "Q"}).is(200) })
	leave(`(?i)quenby ?\d+`, func() { room.teacher.post(room.address+"/delete", nil).is(200) })
	player := s.player("Xanthippe")
	leave(`(?i)xanthippe`, func() { player.fill("/account/delete", fields{"password": password}).is(200) })
}
