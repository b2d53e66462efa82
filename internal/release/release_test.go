package main

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAReleaseUnpacksAndKnowsItsVersion(t *testing.T) {
	if testing.Short() {
		t.Skip("slow: run scripts/test --all")
	}
	if runtime.GOOS == "windows" {
		t.Skip("its archive is a zip")
	}
	folder := t.TempDir()
	run := func(program string, args ...string) string {
		t.Helper()
		output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", program, err, output)
		}
		return string(output)
	}
	t.Chdir("../..")
	// With -trimpath it would share nothing with the other tests' builds, and take minutes.
	r := release{version: "v9.8.7", folder: folder, date: time.Now()}
	if err := r.make(t.Context(), []string{runtime.GOOS + "/" + runtime.GOARCH}); err != nil {
		t.Fatal(err)
	}

	name := "hanoi_v9.8.7_" + runtime.GOOS + "_" + runtime.GOARCH
	archive := filepath.Join(folder, name+".tar.gz")
	want := fmt.Sprintf("%x  %s.tar.gz\n", sha256.Sum256(must(os.ReadFile(archive))), name)
	if got := string(must(os.ReadFile(filepath.Join(folder, "SHA256SUMS")))); got != want {
		t.Errorf("SHA256SUMS holds %q, want %q", got, want)
	}
	run("tar", "-xzf", archive, "-C", folder, name+"/hanoi", name+"/docs/self-hosting.md", name+"/deploy/hanoi.service", name+"/CHANGELOG.md", name+"/examples")
	run("test", "-x", filepath.Join(folder, name, "examples/gradescope/run_autograder"))
	if got := run(filepath.Join(folder, name, "hanoi"), "--version"); !strings.HasPrefix(got, "hanoi v9.8.7 go") {
		t.Errorf("--version prints %q", got)
	}
}

func TestAZipHoldsItsFiles(t *testing.T) {
	packed := must(packZip([]file{{"a/hanoi.exe", 0o755, []byte("MZ")}, {"a/docs/b.md", 0o644, []byte("text")}}, time.Now()))
	archive := must(zip.NewReader(bytes.NewReader(packed), int64(len(packed))))
	for path, want := range map[string]string{"a/hanoi.exe": "MZ", "a/docs/b.md": "text"} {
		if got := string(must(fs.ReadFile(archive, path))); got != want {
			t.Errorf("%s holds %q, want %q", path, got, want)
		}
	}
}

func TestAVersionMustSuitAFileName(t *testing.T) {
	for _, version := range []string{"", "../v1", "v1 beta"} {
		if err := (release{version: version, folder: t.TempDir()}).make(t.Context(), nil); err == nil {
			t.Errorf("%q was accepted", version)
		}
	}
}
