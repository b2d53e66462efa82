package words

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// sources returns the text of everything that may name a key, by path.
func sources(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, folder := range []string{"handlers", "views", "internal", "static/js"} {
		err := filepath.WalkDir(filepath.Join("../..", folder), func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !regexp.MustCompile(`\.(go|templ|js)$`).MatchString(path) || regexp.MustCompile(`_(test|templ)\.go$`).MatchString(path) {
				return err
			}
			text, err := os.ReadFile(path)
			texts[path] = string(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return texts
}

var quotedKey = regexp.MustCompile(`"(\w+(?:\.\w+)*\.\w*)"`)

func TestEveryKeyIsUsedAndEveryUseHasItsKey(t *testing.T) {
	sections, named := map[string]bool{}, map[string]string{}
	for key := range English.sentences {
		sections[strings.Split(key, ".")[0]] = true
	}
	for path, text := range sources(t) {
		for _, found := range quotedKey.FindAllStringSubmatch(text, -1) {
			if key := found[1]; sections[strings.Split(key, ".")[0]] && !regexp.MustCompile(`\.(js|css|csv|json|png|svg|db)$`).MatchString(key) {
				named[key] = path
			}
		}
	}
	// A name that ends in a dot stands for all the keys under it, such as the months.
	for key, path := range named {
		if _, ok := English.sentences[key]; !ok && !strings.HasSuffix(key, ".") {
			t.Errorf("%s names %s, which the catalogue lacks", path, key)
		}
	}
	for key := range English.sentences {
		if named[key] == "" && named[key[:strings.LastIndex(key, ".")+1]] == "" {
			t.Errorf("nothing uses %s", key)
		}
	}
}

func TestSentencesAreFilledIn(t *testing.T) {
	for want, phrase := range map[string]Phrase{
		"1 move":                      Of("game.moves", "count", 1),
		"0 moves":                     Of("game.moves", "count", 0),
		"20,000 moves":                Of("game.moves", "count", 20_000),
		"Rod 3, goal: disks 4, 2":     Of("game.goalRod", "rod", 3, "disks", Of("game.stack", "count", 2, "disks", List{4, 2})),
		"1 minute 5 seconds":          Duration(65_999),
		"Try {puzzle} <b>as text</b>": Of("puzzle.try", "puzzle", "{puzzle} <b>as text</b>"),
		"":                            {},
	} {
		if got := phrase.String(); got != want {
			t.Errorf("%s is %q, want %q", phrase.Key, got, want)
		}
	}
}

func TestThePseudoLanguageKeepsBlanksAndLeavesNoPlainLetter(t *testing.T) {
	for key, english := range English.sentences {
		for i, w := range Choose("en-XA,en;q=0.9").sentences[key] {
			if !slices.Equal(markup(w.text), markup(english[i].text)) {
				t.Errorf("%s has the blanks %q", key, markup(w.text))
			}
		}
	}
	if got := Choose("en-XA").Say(Of("game.lifted", "disk", 2)); got != "ļíƒţéð ðíšķ 2." {
		t.Errorf("got %q", got)
	}
}
