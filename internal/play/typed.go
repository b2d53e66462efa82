package play

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
)

// A Command is a word that the move field takes.
type Command string

// The commands. Each but restart may be shortened to its first letter.
const (
	Undo    Command = "undo"
	Board   Command = "board"
	Time    Command = "time"
	Hint    Command = "hint"
	Restart Command = "restart"
)

// Typed is what the move field held: a command, or else a move.
type Typed struct {
	Command Command
	Move    game.Move
}

var (
	numberWords = strings.NewReplacer("one", "1", "two", "2", "three", "3", "four", "4", "five", "5") // as dictation writes them
	fillerWords = strings.NewReplacer("move", "", "from", "", "onto", "", "rod", "", "peg", "", "and", "", "to", "", " ", "")
)

// ParseTyped reads the move field. static/js/typed.js does the same in the page.
func ParseTyped(typed string, rods int) (Typed, error) {
	text := strings.Join(strings.FieldsFunc(numberWords.Replace(plain(typed)), isSeparator), " ")
	text = strings.Replace(text, "read board", string(Board), 1)
	for _, command := range []Command{Undo, Board, Time, Hint, Restart} {
		if text == string(command) || text == string(command[:1]) && command != Restart {
			return Typed{Command: command}, nil
		}
	}
	var named []int
	for _, r := range fillerWords.Replace(text) {
		named = append(named, rodNamed(r))
	}
	if len(named) != 2 || min(named[0], named[1]) < 0 {
		return Typed{}, problem.InField("move", "typed.unclear")
	}
	for _, rod := range named {
		if rod < 1 || rod > rods {
			return Typed{}, problem.InField("move", "typed.outOfRange", "rod", rod, "rods", rods)
		}
	}
	if named[0] == named[1] {
		return Typed{}, problem.InField("move", "typed.sameRod")
	}
	return Typed{Move: game.Move{From: named[0], To: named[1]}}, nil
}

// plain returns typed text in lower case, with every script's digits as ASCII.
func plain(typed string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		zero := r // Unicode lays digits out in runs of ten
		for unicode.IsDigit(zero - 1) {
			zero--
		}
		return '0' + (r-zero)%10
	}, strings.TrimSpace(norm.NFKC.String(typed)))
}

// isSeparator includes ー, which is what the hyphen key types on a Japanese keyboard.
func isSeparator(r rune) bool { return r == 'ー' || !unicode.IsLetter(r) && !unicode.IsDigit(r) }

// rodNamed returns the number that a digit or a letter from a to e stands for, or -1.
func rodNamed(r rune) int {
	switch {
	case r >= '0' && r <= '9':
		return int(r - '0')
	case r >= 'a' && r <= 'e':
		return int(r-'a') + 1
	default:
		return -1
	}
}
