package puzzle

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/words"
)

// plain returns typed text in lower case, with every script's digits as ASCII.
func plain(typed string) string {
	return strings.Map(words.ASCIIDigit, strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed))))
}

// isSeparator includes ー, which is what the hyphen key types on a Japanese keyboard.
func isSeparator(r rune) bool { return r == 'ー' || !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// RodNamed returns the number that a digit or a letter from a to e stands for, or -1.
func RodNamed(r rune) int {
	switch {
	case r >= '0' && r <= '9':
		return int(r - '0')
	case r >= 'a' && r <= 'e':
		return int(r-'a') + 1
	default:
		return -1
	}
}
