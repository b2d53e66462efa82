package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

const htmx = "vendor/htmx.js"

// floor is the oldest browsers in which everything works.
var floor = []api.Engine{
	{Name: api.EngineFirefox, Version: "102"},
	{Name: api.EngineSafari, Version: "15.4"},
	{Name: api.EngineIOS, Version: "15.4"},
	{Name: api.EngineChrome, Version: "103"},
}

// importedEntries are loaded by pages, though other files import them too.
// Any script or stylesheet that nothing imports is an entry without being listed.
var importedEntries = []string{"js/play.js", "js/site.js", "css/result.css"}

// files are contents by their path under dist.
type files map[string][]byte

// A graph is the part of esbuild's metafile that says what went where.
type graph struct {
	Inputs  map[string]struct{ Imports []struct{ Path, Kind string } }
	Outputs map[string]struct {
		EntryPoint string
		Inputs     map[string]struct{}
	}
}

func buildAll(sources string) (files, error) {
	entries, err := findEntries(sources)
	if err != nil {
		return nil, err
	}
	all := files{}
	for _, entry := range append(entries, "sw.js") {
		built, err := buildEntry(sources, entry)
		if err != nil {
			return nil, err
		}
		maps.Copy(all, built)
	}
	all[htmx], err = buildHtmx(sources)
	return all, err
}

// buildHtmx keeps its makers' text, which compresses better than esbuild's, unless the floor needs it lowered.
func buildHtmx(sources string) ([]byte, error) {
	settings := options(sources, htmx)
	lowered, _, loweringErr := build(settings)
	settings.Engines = nil
	modern, _, err := build(settings)
	if err = errors.Join(loweringErr, err); err != nil || !maps.EqualFunc(lowered, modern, bytes.Equal) {
		return lowered[filepath.Join(sources, "dist", htmx)], err
	}
	return os.ReadFile(filepath.Join(sources, htmx))
}

func findEntries(sources string) ([]string, error) {
	scripts, _ := fs.Glob(os.DirFS(sources), "js/*.js") // fails only for a bad pattern
	styles, _ := fs.Glob(os.DirFS(sources), "css/*.css")
	inline, _ := fs.Glob(os.DirFS(sources), "inline/*.js")
	candidates := slices.Concat(scripts, styles, inline)
	_, graph, err := build(options(sources, candidates...))
	imported := map[string]bool{}
	for _, input := range graph.Inputs {
		for _, target := range input.Imports {
			imported[target.Path] = !slices.Contains(importedEntries, target.Path)
		}
	}
	return slices.DeleteFunc(candidates, func(name string) bool { return imported[name] }), err
}

// buildEntry makes one file of all that an entry needs at once, and one for each
// dynamic import. Entries share no chunks: on a slow link a request costs more
// than the bytes that sharing would save.
func buildEntry(sources, entry string) (files, error) {
	settings := options(sources, entry)
	switch path.Dir(entry) {
	case "inline":
		settings.TsconfigRaw = "{}" // or each would begin with "use strict"
	case "js":
		// With every module importing the entry, esbuild keeps the entry's code in one
		// chunk, and does not cut out each part that a dynamic import shares with it.
		settings.Splitting, settings.Inject = true, []string{"./prelude.js", "./" + entry}
	}
	outputs, graph, err := build(settings)
	if err != nil {
		return nil, err
	}
	// Addresses hold a hash already, so chunks get names that last from build to build.
	built, names, renames := files{}, map[string]string{}, []string{}
	for output, chunk := range graph.Outputs {
		inputs := slices.Sorted(maps.Keys(chunk.Inputs))
		switch stem := strings.TrimSuffix(entry, ".js"); {
		case slices.Contains(inputs, entry):
			if both := graph.dynamicImportAmong(inputs); both != "" {
				return nil, fmt.Errorf("%s loads %s both at once and by import(), so it could run too late", entry, both)
			}
			names[output] = entry
		case chunk.EntryPoint == entry:
			continue // it only imports the chunk that took its name
		case chunk.EntryPoint != "":
			names[output] = stem + "." + path.Base(chunk.EntryPoint)
		default:
			names[output] = stem + ".shared." + path.Base(inputs[0])
		}
		renames = append(renames, fmt.Sprintf(`"./%s"`, path.Base(output)), fmt.Sprintf(`"./%s"`, path.Base(names[output])))
	}
	for output, name := range names {
		text := strings.NewReplacer(renames...).Replace(string(outputs[filepath.Join(sources, output)]))
		built[name] = []byte(strings.ReplaceAll(text, `import("`, `importOrRetry("`)) // from prelude.js
	}
	return built, nil
}

func (g graph) dynamicImportAmong(inputs []string) string {
	for _, input := range g.Inputs {
		for _, target := range input.Imports {
			if target.Kind == "dynamic-import" && slices.Contains(inputs, target.Path) {
				return target.Path
			}
		}
	}
	return ""
}

func options(sources string, entries ...string) api.BuildOptions {
	return api.BuildOptions{
		AbsWorkingDir: sources, EntryPoints: entries, Outbase: ".", Outdir: "dist", ChunkNames: "js/[hash]",
		Bundle: true, Format: api.FormatESModule, Engines: floor, Charset: api.CharsetUTF8, Metafile: true,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true,
		External: []string{"../vendor/htmx.js", "../icons/*"}, // one copy serves every page
	}
}

// build returns esbuild's files by their absolute path. A warning is a failure.
func build(settings api.BuildOptions) (map[string][]byte, graph, error) {
	result := api.Build(settings)
	if faults := slices.Concat(result.Errors, result.Warnings); len(faults) > 0 {
		return nil, graph{}, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	outputs := map[string][]byte{}
	for _, file := range result.OutputFiles {
		outputs[file.Path] = file.Contents
	}
	var g graph
	err := json.Unmarshal([]byte(result.Metafile), &g)
	return outputs, g, err
}
