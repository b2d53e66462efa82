package check

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/internal/words"
)

type kind byte

const (
	number kind = 'N'
	letter kind = 'L' // or a roman numeral
	plain  kind = 'W'
)

// large stands for every number from 100 up, since none of them is a rod or a disk.
const large = 100

// A word is a number, a letter or a run of letters.
type word struct {
	kind  kind
	text  string
	key   string // the same for every spelling
	value int    // of a number
	gap   string // the punctuation since the word before
	joins bool   // it touches the word before
}

var (
	romans       = []string{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"}
	terminalCode = regexp.MustCompile(`\x1b\[[0-9;?]*[A-Za-z]`)
	address      = regexp.MustCompile(`^(?:[A-Za-z]*@|0x)[0-9a-fA-F]{4,}`)
	spelledEnd   = regexp.MustCompile(`\\n|/n(\P{Ll}|$)`)
	thousands    = regexp.MustCompile(`^(?:[,.][0-9]{3})+`)
)

// visible drops colours and direction marks, and gives full-width forms their plain ones.
func visible(text string) string {
	text = norm.NFKC.String(strings.ToValidUTF8(terminalCode.ReplaceAllString(text, ""), "\uFFFD"))
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Cf, r) || unicode.IsControl(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}, text)), " ")
}

// A script is a class of characters that stay together in a word.
type script int

const (
	punctuation script = iota
	digits
	ideograph // a word by itself
	latin
	hiragana
	katakana
	otherScript
)

func scriptOf(r rune) script {
	switch {
	case unicode.IsDigit(r):
		return digits
	case r >= 0x1F300 && r < 0x1FB00 || r > 0x2E00 && unicode.Is(unicode.Han, r):
		return ideograph
	case !unicode.IsLetter(r):
		return punctuation
	case unicode.Is(unicode.Latin, r):
		return latin
	case unicode.Is(unicode.Hiragana, r):
		return hiragana
	case unicode.Is(unicode.Katakana, r) || r == 'ー':
		return katakana
	}
	return otherScript
}

func wordsOf(text string) (found []word) {
	text = spelledEnd.ReplaceAllString(text, " $1") // as a string's own line ends are printed, or mistyped
	gapStart := 0
	for at := 0; at < len(text); {
		first, size := utf8.DecodeRuneInString(text[at:])
		start, s := at, scriptOf(first)
		if at += size; s == punctuation {
			continue
		}
		for s != ideograph && at < len(text) {
			next, size := utf8.DecodeRuneInString(text[at:])
			if scriptOf(next) != s && !unicode.IsMark(next) {
				break
			}
			at += size
		}
		if s == digits {
			at += len(thousands.FindString(text[at:]))
		}
		at = max(at, start+len(address.FindString(text[start:])))
		for _, part := range capitalsApart(text[start:at]) {
			w := newWord(part)
			if len(found) > 0 {
				w.gap, w.joins = strings.ReplaceAll(text[gapStart:start], " ", ""), gapStart == start
			}
			start += len(part)
			found, gapStart = append(found, w), start
		}
	}
	return found
}

func newWord(text string) word {
	w := word{kind: plain, text: text, key: strings.ToLower(text)}
	first, size := utf8.DecodeRuneInString(text)
	switch {
	case strings.HasPrefix(text, "0x"): // an object's address is its name
	case unicode.IsDigit(first):
		for _, r := range text {
			if unicode.IsDigit(r) {
				w.value = min(w.value*10+int(words.ASCIIDigit(r)-'0'), large)
			}
		}
		w.kind, w.key = number, strconv.Itoa(w.value)
	case size == len(text) && (size == 1 || unicode.IsUpper(first)), slices.Contains(romans, w.key):
		w.kind = letter
	}
	return w
}
