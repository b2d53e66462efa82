// Command bundle builds static/dist from the scripts and stylesheets. Run it
// with go generate ./static.
package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

func main() {

	check := flag.Bool("check", false, "write nothing, and fail if the folder is out of date")
	flag.Parse()
	if err := run("dist", *check); err != nil {
		fmt.Fprintln(os.Stderr, "bundle:", err)
		os.Exit(1)
	}
}

func run(out string, check bool) error {
	sources, err := os.Getwd()
	if err != nil {
		return err
	}
	built, err := build(sources)
	if err != nil {
		return err
	}
	stale, err := staleFiles(out, built)
	if err != nil {
		return err
	}
	if check && len(stale) > 0 {
		return fmt.Errorf("%v are out of date: run go generate ./static", stale)
	}
	for _, name := range stale {
		path := filepath.Join(out, name)
		if content, wanted := built[name]; wanted {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)) //nolint:gosec // public files
		} else {
			err = errors.Join(err, os.Remove(path))
		}
	}
	return err
}

// staleFiles lists what a folder lacks, holds differently, or should not hold.
func staleFiles(folder string, built files) (stale []string, err error) {
	existing := os.DirFS(folder)
	for name, content := range built {
		if old, err := fs.ReadFile(existing, name); err != nil || !bytes.Equal(old, content) {
			stale = append(stale, name)
		}
	}
	err = fs.WalkDir(existing, ".", func(name string, entry fs.DirEntry, err error) error {
		if _, wanted := built[name]; err == nil && !entry.IsDir() && !wanted {
			stale = append(stale, name)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return stale, err
}
