package store

import (
	"path/filepath"
	"slices"
	"testing"
)

func TestNoTableIsLeftOutOfACopy(t *testing.T) {
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "hanoi.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var want []string
	err = s.reader.list(t.Context(), &want, `
		SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_%' AND name <> ? ORDER BY name`, versionTable)
	if got := slices.Sorted(slices.Values(allTables())); err != nil || !slices.Equal(got, want) {
		t.Errorf("copy.go lists %v, and the schema has %v: %v", got, want, err)
	}
}
