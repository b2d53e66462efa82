// Package static embeds the stylesheets, scripts and icons, and minifies and
// compresses each when it is first asked for. It is exported for package
// handlers alone.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

//go:embed css js/*.js icons vendor/htmx.js sw.js
var embedded embed.FS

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
	Hash    string
	Names   []string // all but the service worker
	sources map[string][]byte
	files   map[string]func() (File, error)
}

// Load reads and hashes the embedded files.
func Load() (*Assets, error) {
	a := &Assets{sources: map[string][]byte{}, files: map[string]func() (File, error){}}
	hash := sha256.New()
	err := fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		source, err := embedded.ReadFile(name)
		_, _ = fmt.Fprintf(hash, "%s %d %s", name, len(source), source) // a hash never fails
		a.sources[name] = source
		a.files[name] = sync.OnceValues(func() (File, error) { return prepare(name, source) })
		if name != "sw.js" {
			a.Names = append(a.Names, name)
		}
		return err
	})
	a.Hash = hex.EncodeToString(hash.Sum(nil)[:5])
	return a, err
}

// File returns a file by its path in this folder, or [fs.ErrNotExist].
func (a *Assets) File(name string) (File, error) {
	if file, ok := a.files[name]; ok {
		return file()
	}
	return File{}, fs.ErrNotExist
}

var importPattern = regexp.MustCompile(`(?m)^(?:import|\}).*"(\.[^"]+)";$`)

// Modules returns a script and all that it imports, so that a page can preload
// them in one round trip.
func (a *Assets) Modules(entry string) []string {
	modules := []string{entry}
	for i := 0; i < len(modules); i++ {
		for _, match := range importPattern.FindAllSubmatch(a.sources[modules[i]], -1) {
			if name := path.Join(path.Dir(modules[i]), string(match[1])); !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}

func prepare(name string, source []byte) (File, error) {
	file := File{ContentType: contentTypes[path.Ext(name)], Plain: source}
	if minifier, ok := map[string]minify.MinifierFunc{".css": css.Minify, ".js": js.Minify}[path.Ext(name)]; ok && !strings.HasPrefix(name, "vendor/") {
		var minified bytes.Buffer
		if err := minifier(minify.New(), &minified, bytes.NewReader(slices.Clone(source)), nil); err != nil {
			return file, fmt.Errorf("minifying %s: %w", name, err)
		}
		file.Plain = minified.Bytes()
	}
	var gzipped, brotlied bytes.Buffer
	gzipper, _ := gzip.NewWriterLevel(&gzipped, gzip.BestCompression) // fails only for a bad level
	brotlier := brotli.NewWriterOptions(&brotlied, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 16})
	_, err := io.MultiWriter(gzipper, brotlier).Write(file.Plain)
	err = errors.Join(err, gzipper.Close(), brotlier.Close())
	file.Gzip, file.Brotli = gzipped.Bytes(), brotlied.Bytes()
	return file, err
}
