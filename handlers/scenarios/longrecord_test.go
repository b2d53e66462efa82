package scenarios

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/testdb"
)

func TestExportsOfALongRecordAreWhole(t *testing.T) {
	t.Parallel()
	const loaded = 450
	eachSite(t, func(t *testing.T, s *site) {
		b := s.extra("Ada")
		var long []fields
		for _, detours := range []int{900, 500} {
			u := upload("easy", strings.Repeat("12u", detours)+perfect, 9_000_000)
			b.sync(u.part(0, 700)).is(200)
			b.sync(u.part(700, len(u["inputs"]))).is(200)
			s.wait(time.Second)
			long = append(long, u)
		}
		// All at one moment, so that only their replay ids tell one page from the next.
		testdb.Record{Owner: s.stored(long[0]["game"]).Owner, Prefix: "loaded", Games: loaded, Latest: wednesday.Add(-day)}.Load(t, s.db)

		var file struct {
			Games []struct {
				Review, Log string
				Times       []int64
			}
		}
		must(t, json.Unmarshal([]byte(b.get("/me/export.json").is(200).body), &file))
		rows := strings.Split(strings.TrimSpace(b.get("/me/export.csv").is(200).body), "\r\n")[1:]
		if len(file.Games) != loaded+2 || len(rows) != loaded+2 {
			t.Fatalf("%d games in the JSON and %d in the CSV, want %d", len(file.Games), len(rows), loaded+2)
		}
		seen := map[string]bool{}
		for i, g := range file.Games {
			if seen[g.Review] || !strings.HasSuffix(rows[i], g.Review) {
				t.Fatalf("game %d is %s, and its row %s", i, g.Review, rows[i])
			}
			seen[g.Review] = true
		}
		for i, u := range long {
			equal(t, fmt.Sprint("times of long game ", i), play.FormatTimes(file.Games[1-i].Times), u["times"])
		}
	})
}

func TestAGuestSeesOnlyTheirOwnHistory(t *testing.T) {
	t.Parallel()
	eachSite(t, func(t *testing.T, s *site) {
		b := s.guest()
		address := b.win(9000).attr("#review", "href")
		s.guest().win(8000)
		b.get("/me").has(`#history a[href="` + address + `"]`)
		equal(t, "the guest's games", b.get("/me").Find("#history tbody tr").Length(), 1)
		equal(t, "a newcomer's games", s.guest().get("/me").Find("#history tbody tr").Length(), 0)
	})
}
