package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

func TestAPersonIsFoundExportedAndErased(t *testing.T) {
	t.Parallel()
	testdb.Each(t, func(t *testing.T, source string) {
		startServer(t, source)
		hanoi := func(args ...string) *process {
			return launch(t, append([]string{"HANOI_DB=" + source, "HANOI_YES=true"}, args...)...)
		}
		hanoi("add-player", "Émile Roux").succeeds()
		contains(t, hanoi("classes").succeeds(), "no classes")
		number := find(t, `(\d+) +Émile Roux`, hanoi("find", "ROUX, emile").succeeds())

		hanoi("add-player", "Jürgen Weiß").succeeds()
		contains(t, hanoi("find", "juergen weiss").succeeds(), "Jürgen Weiß")

		file := filepath.Join(t.TempDir(), "émile.json")
		contains(t, hanoi("export", number, file).succeeds(), "Nothing was written")
		contains(t, hanoi("export", number, file, "--yes").succeeds(), "players 1")
		hanoi("export", number, file, "--yes").fails(1, "name a new file")
		text, err := os.ReadFile(file)
		equal(t, "error", err, nil)
		var rows []map[string]struct{ Name string }
		equal(t, "error", json.Unmarshal(text, &rows), nil)
		equal(t, "the name", rows[len(rows)-1]["players"].Name, "Émile Roux")

		contains(t, hanoi("erase", number).succeeds(), "Nothing was erased")
		contains(t, hanoi("erase", number, "--yes").succeeds(), "Erased")
		hanoi("erase", number, "--yes").fails(1, "nobody has the number")
		contains(t, hanoi("find", "Roux").succeeds(), "Nobody was found")
	})
}
