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

func parseName(typed string) (name, error) {
	tooLong := problem.InField("name", "A name can have at most %d characters.", maxNameLength)
	if len(typed) > 32*maxNameLength {
		return name{}, tooLong
	}
	// Keyboards add a variation selector to some emoji, unasked, and PRECIS forbids those.
	typed = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, strings.Join(strings.Fields(typed), " "))
	if typed == "" {
		return name{}, problem.InField("name", "Enter a name.")
	}
	shown, err := precis.Nickname.String(typed)
	if err != nil || strings.ContainsRune(shown, utf8.RuneError) {
		return name{}, problem.InField("name", "A name cannot hold invisible or control characters. Try typing it in place of pasting it.")
	}
	if utf8.RuneCountInString(shown) > maxNameLength {
		return name{}, tooLong
	}
	return name{shown: shown, key: norm.NFKC.String(cases.Fold().String(shown))}, nil
}
