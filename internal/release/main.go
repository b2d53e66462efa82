// Command release builds an archive for each system, and their checksums. Run
// it through scripts/release. It is Go so that a release needs no other tool.
package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

const allTargets = "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64"

// companions go into every archive, at the paths that their links expect.
var companions = []string{"README.md", "CHANGELOG.md", "docs/*.md", "docs/*.png", "deploy/*", "examples/gradescope/*", "static/vendor/*.LICENSE"}

type release struct {
	version, folder string
	buildFlags      []string
	date            time.Time // of every file, so that one commit always gives the same bytes
}

func main() {
	log.SetFlags(0)
	r := release{buildFlags: []string{"-trimpath"}}
	flag.StringVar(&r.version, "version", "", "the version to stamp in")
	flag.StringVar(&r.folder, "out", "dist", "the `folder` for the archives")
	date := flag.Int64("date", time.Now().Unix(), "the files' date, in seconds since 1970")
	targets := flag.String("targets", allTargets, "the systems to build for, with spaces")
	flag.Parse()
	r.date = time.Unix(*date, 0).UTC()
	if flag.NArg() > 0 {
		log.Fatalf("release: unexpected %q; give the version first, and then flags", flag.Arg(0))
	}
	if err := r.make(context.Background(), strings.Fields(*targets)); err != nil {
		log.Fatal("release: ", err)
	}
}

func (r release) make(ctx context.Context, targets []string) error {
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(r.version) {
		return fmt.Errorf("%q is no version; give one such as v1.2.0", r.version)
	}
	if err := os.MkdirAll(r.folder, 0o755); err != nil {
		return err
	}
	var sums []byte
	for _, target := range targets {
		name, data, err := r.archive(ctx, target)
		if err == nil {
			err = os.WriteFile(filepath.Join(r.folder, name), data, 0o644)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Println(filepath.Join(r.folder, name))
	}
	return os.WriteFile(filepath.Join(r.folder, "SHA256SUMS"), sums, 0o644)
}

func (r release) archive(ctx context.Context, target string) (name string, data []byte, err error) {
	system, processor, ok := strings.Cut(target, "/")
	if !ok {
		return "", nil, errors.New("a target looks like linux/amd64")
	}
	name = strings.Join([]string{"hanoi", r.version, system, processor}, "_")
	program, pack, suffix := "hanoi", packTar, ".tar.gz"
	if system == "windows" {
		program, pack, suffix = "hanoi.exe", packZip, ".zip"
	}
	binary, err := r.build(ctx, system, processor)
	if err != nil {
		return "", nil, err
	}
	files := []file{{name + "/" + program, 0o755, binary}}
	for _, pattern := range companions {
		paths, _ := filepath.Glob(pattern) // the patterns are well formed
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				return "", nil, err
			}
			companion := file{name + "/" + filepath.ToSlash(path), 0o644, text}
			if bytes.HasPrefix(text, []byte("#!")) {
				companion.mode = 0o755
			}
			files = append(files, companion)
		}
	}
	data, err = pack(files, r.date)
	return name + suffix, data, err
}

func (r release) build(ctx context.Context, system, processor string) (binary []byte, err error) {
	folder, err := os.MkdirTemp("", "hanoi-release")
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(folder)) }()
	path := filepath.Join(folder, "hanoi")
	args := slices.Concat([]string{"build", "-ldflags=-s -w -X main.release=" + r.version, "-o", path}, r.buildFlags, []string{"./cmd/hanoi"})
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}
