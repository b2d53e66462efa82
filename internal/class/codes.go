package class

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/words"
)

// The lengths tell the two kinds of code apart, so that one field takes both.
const (
	classCodeLength = 8
	pupilCodeLength = 10
)

// codeAlphabet has no vowel to spell a word with, and no letter that looks like 0 or 1.
const codeAlphabet = "0123456789BCDFGHJKMNPQRSTVWXYZ"

func newCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // never fails
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

// ShownCode writes a code in two halves.
func ShownCode(code string) string {
	if code == "" {
		return ""
	}
	return code[:len(code)/2] + "-" + code[len(code)/2:]
}

// lookalikes are what a reader, or a Russian keyboard, makes of a code's characters.
var lookalikes = strings.NewReplacer(
	"O", "0", "I", "1", "L", "1", "U", "V",
	"О", "0", "В", "B", "С", "C", "Н", "H", "К", "K", "М", "M", "Р", "P", "Т", "T", "Х", "X", "У", "Y", "З", "3",
)

// couldBePersonalCode reports whether a nickname reads as one, and whether it can hardly be anything else.
func couldBePersonalCode(nickname string) (could, must bool) {
	code := readCode(nickname)
	could = len(code) == pupilCodeLength && strings.Trim(code, codeAlphabet) == ""
	return could, could && !strings.ContainsAny(strings.ToUpper(nickname), "IOUОУ")
}

// readCode takes a code in any case, script of digits and spacing, or the link that ends in it.
func readCode(typed string) string {
	typed = strings.TrimRight(strings.ToLower(strings.TrimSpace(norm.NFKC.String(typed))), "/")
	if _, code, ok := strings.Cut(typed, "/join/"); ok {
		typed, _, _ = strings.Cut(code, "?")
	}
	return lookalikes.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Lu, unicode.Ll, unicode.Lo, unicode.Nd) {
			return unicode.ToUpper(words.ASCIIDigit(r))
		}
		return -1
	}, typed))
}
