package words

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/feature/plural"
)

func TestEveryLanguageHasEveryKey(t *testing.T) {
	keysByLacking := map[string][]string{}
	for _, key := range slices.Sorted(maps.Keys(English.sentences)) {
		var lacking []string
		for _, l := range All() {
			if l.sentences[key] == nil {
				lacking = append(lacking, l.Code)
			}
		}
		if codes := strings.Join(lacking, ", "); codes != "" {
			keysByLacking[codes] = append(keysByLacking[codes], key)
		}
	}
	for codes, keys := range keysByLacking {
		t.Errorf("%d keys are missing from %s:\n%s", len(keys), codes, strings.Join(keys, "\n"))
	}
}

// markup lists a wording's blanks as {name} and its marks as <name>, each once and in order of name.
func markup(wording string) (names []string) {
	for part := range split(wording) {
		switch {
		case part.name == "":
		case part.Text == "":
			names = append(names, "{"+part.name+"}")
		default:
			names = append(append(names, "<"+part.name+">"), markup(part.Text)...)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

var wellFormed = regexp.MustCompile(`^([^{}<>]|\{\w+\}|<\w+>([^{}<>]|\{\w+\})+</\w+>)*$`)

// countsByForm has the small whole numbers, and a million, by the form that each takes.
func countsByForm(l *Language) map[plural.Form][]int {
	counts := map[plural.Form][]int{}
	for count := range 202 {
		counts[l.pluralForm(count)] = append(counts[l.pluralForm(count)], count)
	}
	counts[l.pluralForm(1e6)] = append(counts[l.pluralForm(1e6)], 1e6)
	return counts
}

func TestTranslationsHaveTheBlanksMarksAndPluralFormsThatTheyNeed(t *testing.T) {
	for _, l := range All() {
		counts := countsByForm(l)
		for key, s := range l.sentences {
			english := English.sentences[key]
			if english == nil {
				t.Errorf("%s has %s, which English lacks", l.Code, key)
				continue
			}
			if s[0].text == "" && key != "format.space" {
				t.Errorf("%s: %s is empty, or lacks the form other", l.Code, key)
			}
			for form := range counts {
				if (len(s) > 1 || len(english) > 1) && !slices.ContainsFunc(s, func(w wording) bool { return w.form == form }) {
					t.Errorf("%s: %s lacks the form %s", l.Code, key, formNames[form])
				}
			}
			want := markup(english[0].text)
			for _, w := range s {
				if w.form != plural.Other && counts[w.form] == nil {
					t.Errorf("%s: %s has the form %s, which no number takes", l.Code, key, formNames[w.form])
				}
				if !wellFormed.MatchString(w.text) {
					t.Errorf("%s: %s has a stray bracket", l.Code, key)
				}
				for _, name := range markup(w.text) {
					if name[0] == '<' && !strings.Contains(w.text, "</"+name[1:]) {
						t.Errorf("%s: %s does not close %s", l.Code, key, name)
					}
				}
				// A form that is for one number, or for that and none, may spell it out.
				got, maySpell := markup(w.text), len(slices.DeleteFunc(slices.Clone(counts[w.form]), func(n int) bool { return n == 0 })) <= 1
				spelt := slices.DeleteFunc(slices.Clone(want), func(name string) bool { return maySpell && name == "{count}" })
				if !slices.Equal(got, want) && !slices.Equal(got, spelt) {
					t.Errorf("%s: %s (%s) has %s, want %s", l.Code, key, formNames[w.form], got, want)
				}
			}
		}
	}
}

func TestTheBrowsersPreferenceChooses(t *testing.T) {
	for header, want := range map[string]string{
		"": "en", "*": "en", "ko": "en", "und": "en", ";;,,q=": "en", "en-GB,de;q=0.9": "en",
		"pt-BR": "pt", "PT_pt": "pt", "es-419": "es", "fr-CA,fr;q=0.9,en;q=0.8": "fr", "ar-EG": "ar", "hi-IN": "hi",
		"zh-CN": "zh", "zh-Hans": "zh", "zh-TW,en;q=0.5": "zh", "zh-Hant-HK": "zh",
		"ko, ja;q=0.7, en;q=0.3": "ja", "en;q=0.2,ru;q=0.9": "ru", "de;q=0,es;q=0.1": "es", "de;q=0": "en",
		"xx-nonsense-!,de;q=0.5": "de", "es;q=x,de;q=0.5": "de", strings.Repeat("ko,", 5000) + "de": "en",
	} {
		if got := Choose(header).Code; got != want {
			t.Errorf("%.40q chooses %s, want %s", header, got, want)
		}
	}
}

func TestValuesFollowTheLanguage(t *testing.T) {
	for _, c := range []struct {
		language string
		value    any
		want     string
	}{
		{"en", -1234567, "-1,234,567"}, {"de", 1234567, "1.234.567"}, {"fr", 9985, "9\u00a0985"},
		{"hi", 1234567, "12,34,567"}, {"ar", 9985, "9,985"},
		{"de", 0.25, "0,25"}, {"de", Tenths(12345), "1.234,5"}, {"ru", Stopwatch(65_250), "1:05,25"},
		{"ja", List{3, 2, 1}, "3、2、1"},
		{"ru", Of("game.moves", "count", 21), "21 ход"}, {"ru", Of("game.moves", "count", 23), "23 хода"},
		{"ru", Of("game.moves", "count", 11), "11 ходов"}, {"fr", Of("game.moves", "count", 0), "0 coup"},
		{"es", Of("game.moves", "count", 2_000_000), "2\u00a0000\u00a0000 de movimientos"},
		{"ar", Of("game.moves", "count", 2), "نقلتان"}, {"ar", Of("game.moves", "count", 103), "103 نقلات"},
		{"ar", DayAndMonth(time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)), "25 \u2067ديسمبر\u2069"},
		{"en", Of("race.lost", "name", "سلمى", "margin", "2"), "\u2068سلمى\u2069 won by 2."},
		{"ar", Of("site.title", "page", "Ada!", "site", "2026-03-04"), "\u2068Ada!\u2069 · \u20682026-03-04\u2069"},
	} {
		if got := Named(c.language).Format(c.value); got != c.want {
			t.Errorf("%v in %s is %q, want %q", c.value, c.language, got, c.want)
		}
	}
	if got := Named("zh").Paragraph("好。", "", "好。") + English.Paragraph("", "Yes.", "No."); got != "好。好。Yes. No." {
		t.Errorf("paragraphs = %q", got)
	}
}

func TestAMissingSentenceIsSaidInEnglishWithEnglishPlurals(t *testing.T) {
	russian := load("ru", "ru", English, asWritten)
	delete(russian.sentences, "game.moves")
	if got := russian.Say(Of("game.moves", "count", 21)); got != "21 moves" {
		t.Errorf("got %q", got)
	}
	if got := russian.Section("game")["moves"].(map[string]string)["one"]; got != "{count} move" {
		t.Errorf("a script gets %q", got)
	}
}
