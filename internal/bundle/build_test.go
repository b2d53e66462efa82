package main

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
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

func TestAPageLoadsOneScriptAndEachDynamicImportIsAChunk(t *testing.T) {
	built, err := buildAll(folderOf(t, map[string]string{
		"js/page.js":     `import {a} from "./a.js"; import {b} from "./b.js"; console.log("third", a, b); onclick = () => [import("./x.js"), import("./y.js"), import("../vendor/htmx.js")]`,
		"js/a.js":        `export const a = [console.log("first")]`,
		"js/b.js":        `export const b = [console.log("second")]`,
		"js/x.js":        `import {a} from "./a.js"; import {z} from "./z.js"; export default () => [a, z]`,
		"js/y.js":        `import {b} from "./b.js"; import {z} from "./z.js"; export class Y { static { console.log(b, z) } }`,
		"js/z.js":        `export const z = []`,
		"css/page.css":   `@import "./part.css";`,
		"css/part.css":   `a { b { color: red } }`,
		"prelude.js":     `console.log("prelude")`,
		"sw.js":          `console.log(RELEASE)`,
		"vendor/htmx.js": `export default {}`,
	}))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"css/page.css", "js/page.js", "js/page.shared.z.js", "js/page.x.js", "js/page.y.js", "sw.js", "vendor/htmx.js"}
	if got := slices.Sorted(maps.Keys(built)); !slices.Equal(got, want) {
		t.Fatalf("built %v, want %v", got, want)
	}
	for name, parts := range map[string][]string{
		"js/page.js":   {"prelude", "first", "second", "third", `Retry("./page.x.js")`, `Retry("./page.y.js")`, `Retry("../vendor/htmx.js")`},
		"js/page.x.js": {`from"./page.js"`},
		"js/page.y.js": {`from"./page.shared.z.js"`},
		"css/page.css": {"a b{color:red}"},
	} {
		rest := string(built[name])
		for _, part := range parts {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				t.Fatalf("%s lacks %s, in its turn: %s", name, part, built[name])
			}
		}
	}
	if text := string(built["js/page.y.js"]); strings.Contains(text, "static{") {
		t.Errorf("Safari 15.4 cannot read %s", text)
	}
}

func TestAModuleCannotBeBothPartOfAPageAndAChunk(t *testing.T) {
	_, err := buildAll(folderOf(t, map[string]string{
		"js/page.js": `import {a} from "./a.js"; console.log(a); onclick = () => import("./a.js")`,
		"js/a.js":    `export const a = []`,
		"prelude.js": ``,
	}))
	if err == nil || !strings.Contains(err.Error(), "js/page.js loads js/a.js both") {
		t.Errorf("got %v", err)
	}
}

func TestChangedMissingAndLeftOverFilesAreStale(t *testing.T) {
	folder := folderOf(t, map[string]string{"dist/same": "1", "dist/changed": "1", "dist/js/left-over": "1"})
	stale, err := staleFiles(filepath.Join(folder, "dist"), files{"same": []byte("1"), "changed": []byte("2"), "missing": nil})
	slices.Sort(stale)
	if want := []string{"changed", "js/left-over", "missing"}; err != nil || !slices.Equal(stale, want) {
		t.Errorf("got %v, %v, want %v", stale, err, want)
	}
}
