// Package static embeds the bundled stylesheets and scripts and the icons, and
// compresses each when it is first asked for.
package static

//go:generate go run ../internal/bundle

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/andybalholm/brotli/flate"
	"github.com/andybalholm/brotli/matchfinder"
)

//go:embed dist icons
var embedded embed.FS

// ContentType returns the media type for a file's name.
func ContentType(name string) string { return contentTypes[path.Ext(name)] }

// contentTypes is fixed, since the system's table is wrong for scripts on some Windows machines.
var contentTypes = map[string]string{
	".css": "text/css",        // takes the page's UTF-8
	".js":  "text/javascript", // modules and workers are always UTF-8
	".svg": "image/svg+xml",
	".png": "image/png",
}

// A File is ready to send.
type File struct {
	ContentType         string
	Plain, Gzip, Brotli []byte
}

// Assets is every embedded file, under one hash. A page names them all by that
// hash, so it can never load a mix of two releases.
type Assets struct {
	Hash  string
	Names []string // all that a page may ask for
	files map[string]*entry
}

type entry struct {
	content    []byte
	compressed func() (File, error)
}

// Load reads and hashes the embedded files, and the sentences that scripts fetch.
func Load() (*Assets, error) {
	a := &Assets{files: map[string]*entry{}}
	hash := sha256.New()
	include := func(name string, content []byte) {
		name = strings.TrimPrefix(name, "dist/")
		_, _ = fmt.Fprintf(hash, "%s %d %s", name, len(content), content) // a hash never fails
		a.add(name, content)
		if name != "sw.js" && path.Dir(name) != "inline" {
			a.Names = append(a.Names, name)
		}
	}
	err := errors.Join(eachFile(embedded, include), eachWordsFile(include))
	a.Hash = hex.EncodeToString(hash.Sum(nil)[:5])
	return a, errors.Join(err, eachFile(unbundled, a.add))
}

// File returns a file by its path, such as js/play.js, or [fs.ErrNotExist].
func (a *Assets) File(name string) (File, error) {
	if file, ok := a.files[name]; ok {
		return file.compressed()
	}
	return File{}, fs.ErrNotExist
}

// Texts returns, by name, all that a page needs: every file but the icons for installing.
func (a *Assets) Texts() map[string]string {
	texts := map[string]string{}
	for _, name := range a.Names {
		if path.Ext(name) != ".png" {
			texts[name] = string(a.files[name].content)
		}
	}
	return texts
}

// add keeps the first file of each name.
func (a *Assets) add(name string, content []byte) {
	if a.files[name] == nil {
		a.files[name] = &entry{content, sync.OnceValues(func() (File, error) { return compress(name, content) })}
	}
}

func eachFile(folder fs.FS, visit func(name string, content []byte)) error {
	return fs.WalkDir(folder, ".", func(name string, found fs.DirEntry, err error) error {
		if err != nil || found.IsDir() {
			return err
		}
		content, err := fs.ReadFile(folder, name)
		visit(name, content)
		return err
	})
}

func compress(name string, content []byte) (File, error) {
	var gzipped, brotlied bytes.Buffer
	// A search for the shortest path through the matches packs a little tighter than compress/gzip can.
	gzipper := &matchfinder.Writer{
		Dest: &gzipped, Encoder: flate.NewGZIPEncoder(), BlockSize: 1 << 16,
		MatchFinder: &matchfinder.Pathfinder{MaxDistance: 1 << 15, ChainLength: 256, HashLen: 4, MinLength: 3},
	}
	brotlier := brotli.NewWriterOptions(&brotlied, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 16})
	_, err := io.MultiWriter(gzipper, brotlier).Write(content)
	err = errors.Join(err, gzipper.Close(), brotlier.Close())
	return File{ContentType: ContentType(name), Plain: content, Gzip: gzipped.Bytes(), Brotli: brotlied.Bytes()}, err
}
