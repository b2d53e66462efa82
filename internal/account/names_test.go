package account

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"
	"pgregory.net/rapid"
)

const (
	scotland = "🏴\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F"
	wales    = "🏴\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F"
)

func TestNames(t *testing.T) {
	taken := map[string]string{}
	for _, spellings := range [][]string{
		{"Zoë", "zoë", " ZOË ", "Zoe\u0308"},
		{"Straße", "STRASSE"},
		{"Οδυσσέας", "ΟΔΥΣΣΈΑΣ"},
		{"a b", "a \t b", "a\u00a0b"},
		{"❤\ufe0f", "❤"},
		{"👩\u200d🚀", "👩🚀"},
		{"محمد\u200cرضا", "محمدرضا"},
		{"محـمد", "محمد", "محـــمد"},
		{"O’Neil-Li", "o'neil-li", "O´Neil–Li", "OʼNeil\u2011Li", "O`Neil-Li"},
		{"Işık", "IŞIK"},
		{"İpek", "ipek", "İPEK"},
		{"タワー", "ﾀﾜｰ"},
		{"Tom・Jerry", "tom･jerry"},
		{"迈克尔·乔丹"}, {"민수ㅎㅎ"}, {"ㅋㅋㅠㅠ"}, {scotland}, {wales}, {"🏳\ufe0f\u200d🌈"}, {"\U0001FAE9"}, {"ג׳ורג׳"}, {"Ali ١۲"},
		{"محمد علي"}, {"علی\u200cرضا"}, {"अर्जुन"}, {"O’Brien-7"}, {"🗼"}, {strings.Repeat("塔", 32)}, {strings.Repeat(wales, 32)},
	} {
		first, err := parseName(spellings[0])
		if err != nil || first.shown != spellings[0] || taken[first.key] != "" {
			t.Errorf("%q is shown as %q, and counts as %q: %v", spellings[0], first.shown, taken[first.key], err)
		}
		taken[first.key] = spellings[0]
		for _, spelling := range spellings[1:] {
			if other, err := parseName(spelling); other.key != first.key {
				t.Errorf("%q has the key %q, want %q: %v", spelling, other.key, first.key, err)
			}
		}
	}
}

func TestARefusedNameGetsItsTrueReason(t *testing.T) {
	for reason, names := range map[string][]string{
		"Enter a name":  {"", "  ", "\u2800"},
		"can be seen":   {"\u0301", " \u0301\u0308", "¨", "\ufe0f", "\u200d \u200d", "ـــ"},
		"invisible or":  {"\u3164", "\uffa0", "a\u200bb", "\u202eabc", "a\x00b", "a\u034f", "a\u00ad", "a" + strings.Repeat("\u200d", 300), "a\U000E0067", "🏴\U000E0067\U000E007F"},
		"U+E000":        {"a\ue000"},
		"U+FFFD":        {"a\xffb"},
		"at most 32 ch": {strings.Repeat("塔", 33), "a" + strings.Repeat("ـ", 32), strings.Repeat("a", 2000)},
	} {
		for _, typed := range names {
			if got, err := parseName(typed); err == nil || !strings.Contains(err.Error(), reason) {
				t.Errorf("%q was taken as %q with %v, want %q", typed, got.shown, err, reason)
			}
		}
	}
}

// firstKey is the first release's rule, whose keys are in databases. It is "" for a name that it refused.
func firstKey(typed string) string {
	shown := strings.Join(strings.Fields(norm.NFKC.String(firstTidying.Replace(typed))), " ")
	visible, err := precis.Nickname.String(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) {
			return -1
		}
		return r
	}, shown)))
	if err != nil || strings.ContainsRune(visible, utf8.RuneError) {
		return ""
	}
	return norm.NFKC.String(firstLookalikes.Replace(cases.Fold().String(visible)))
}

var (
	firstTidying    = strings.NewReplacer("\u2800", " ", "´", "’")
	firstLookalikes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "‐", "-", "–", "-", "—", "-", "ı", "i", "i\u0307", "i")
)

func TestNoStoredKeyChanges(t *testing.T) {
	check := func(t interface{ Fatalf(string, ...any) }, typed string) {
		if stored := firstKey(typed); stored != "" && nameKey(typed) != stored {
			t.Fatalf("%+q has the key %+q, and was stored as %+q", typed, nameKey(typed), stored)
		}
	}
	for r := range rune(0x20000) { // the planes beyond hold ideographs, tags and selectors
		if !unicode.Is(unicode.Unified_Ideograph, r) && unicode.IsGraphic(r) {
			check(t, "e"+string(r))
		}
	}
	awkward := rapid.RuneFrom([]rune(" \u00a0\u1680\u2800\u200c\u200d\ufe0f\U000E0100´¨¯\u0301\u0307\u0323eiIİıl·・タﾀﾞㅋㅠ\u1100\u1161ßΣ\U0002F800"))
	rapid.Check(t, func(t *rapid.T) {
		for _, typed := range rapid.SliceOfN(rapid.StringOfN(awkward, 1, 6, -1), 50, 50).Draw(t, "names") {
			check(t, typed)
		}
	})
}
