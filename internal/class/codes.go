package class

import (
	"crypto/rand"
	"math/big"
	"slices"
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

func isShapedLikePersonalCode(text string) bool {
	code := readCode(text)
	return len(code) == pupilCodeLength && strings.Trim(code, codeAlphabet) == ""
}

// givesAway reports whether some part of a nickname is within two edits of a code.
// An edit adds, drops or changes a character, or swaps two neighbours.
func givesAway(nickname, code string) bool {
	typed := []rune(readCode(nickname))
	// edits[i][j] turn the code's first i characters into a part of the nickname that ends before j.
	edits := make([][]int, len(code)+1)
	for i := range edits {
		edits[i] = make([]int, len(typed)+1)
		edits[i][0] = i
		for j := 1; i > 0 && j <= len(typed); j++ {
			edits[i][j] = 1 + min(edits[i-1][j], edits[i][j-1], edits[i-1][j-1])
			if rune(code[i-1]) == typed[j-1] {
				edits[i][j] = edits[i-1][j-1]
			} else if i > 1 && j > 1 && rune(code[i-1]) == typed[j-2] && rune(code[i-2]) == typed[j-1] {
				edits[i][j] = min(edits[i][j], 1+edits[i-2][j-2])
			}
		}
	}
	return code != "" && slices.Min(edits[len(code)]) <= 2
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
