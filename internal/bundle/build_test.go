package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"
)

func folderOf(t *testing.T, texts map[string]string) string {
	t.Helper()
	folder, tree := t.TempDir(), fstest.MapFS{}
	for name, text := range texts {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(folder, tree); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestChangedMissingAndLeftOverFilesAreStale(t *testing.T) {
	folder := folderOf(t, map[string]string{"dist/same": "1", "dist/changed": "1", "dist/js/left-over": "1"})
	stale, err := staleFiles(filepath.Join(folder, "dist"), files{"same": []byte("1"), "changed": []byte("2"), "missing": nil})
	slices.Sort(stale)
	if want := []string{"changed", "js/left-over", "missing"}; err != nil || !slices.Equal(stale, want) {
		t.Errorf("got %v, %v, want %v", stale, err, want)
	}
}
