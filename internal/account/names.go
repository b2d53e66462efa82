package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/problem"
)

const maxNameLength = 32

type name struct {
	shown string // as first typed, with spaces and Unicode forms tidied
	key   string // the same for every spelling that counts as this name
}

// tidying replaces the braille blank, which shows as a space, and an acute
// accent typed as an apostrophe, which NFKC would split in two.
var tidying = strings.NewReplacer("\u2800", " ", "´", "’")

// lookalikes are what different keyboards type for one key. Turkish pairs its
// dotted and dotless i otherwise than case folding does.
var lookalikes = strings.NewReplacer("’", "'", "‘", "'", "ʼ", "'", "`", "'", "‐", "-", "–", "-", "—", "-", "ı", "i", "i\u0307", "i")

// withoutJoiners drops the invisible marks that keyboards add to emoji and to
// Persian and Indic words. PRECIS forbids most uses of them.
func withoutJoiners(r rune) rune {
	if unicode.In(r, unicode.Variation_Selector, unicode.Join_Control) {
		return -1
	}
	return r
}

func parseName(typed string) (name, error) {
	tooLong := problem.UnkeyedField("name", "A name can have at most %d characters.", maxNameLength)
	if len(typed) > 32*maxNameLength {
		return name{}, tooLong
	}
	shown := strings.Join(strings.Fields(norm.NFKC.String(tidying.Replace(typed))), " ")
	visible := strings.TrimSpace(strings.Map(withoutJoiners, shown))
	if visible == "" {
		return name{}, problem.UnkeyedField("name", "Enter a name.")
	}
	visible, err := precis.Nickname.String(visible)
	if err != nil || strings.ContainsRune(visible, utf8.RuneError) {
		return name{}, problem.UnkeyedField("name", "A name cannot hold invisible or control characters. Try typing it in place of pasting it.")
	}
	if utf8.RuneCountInString(visible) > maxNameLength {
		return name{}, tooLong
	}
	return name{shown: shown, key: norm.NFKC.String(lookalikes.Replace(cases.Fold().String(visible)))}, nil
}
