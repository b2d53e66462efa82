package play

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
)

// static/js/engine/typed.js reads the move field in the page, under the same names.

// A Command is a word that the move field takes.
type Command string

// The commands. The catalogue has each language's words for them.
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
	Move    game.Move // From is 0 if only the disk was named
	Disk    int       // 0 if it was not named
}

// namedNumbers are the numbers in a move, by what they stand for: disk, from and to.
type namedNumbers map[string]int

// maxTyped is several times the bytes of the longest hint.
const maxTyped = 2000

// ParseTyped reads the move field, in a language or in English.
func ParseTyped(typed string, rods int, language *words.Language) (Typed, error) {
	if len(typed) <= maxTyped {
		text := words.Fold(typed)
		for _, vocabulary := range language.Vocabularies() {
			if command, ok := vocabulary.Commands[text]; ok {
				return Typed{Command: Command(command)}, nil
			}
			if named := readSentences(typed, vocabulary); named != nil {
				return checkRods(named, rods)
			}
			if named := readTokens(tokenize(text, vocabulary, rods)); named != nil {
				return checkRods(named, rods)
			}
		}
	}
	return Typed{}, problem.InField("move", "typed.unclear")
}

var (
	digitRuns = regexp.MustCompile(`\d{1,6}`)
	stops     = regexp.MustCompile(`[.!。।]`)
)

// readSentences takes one of the game's own sentences about a move. Those around it
// on the page, such as the moves to go, may come with it, but not a second move.
func readSentences(typed string, vocabulary words.Vocabulary) (named namedNumbers) {
	for _, sentence := range stops.Split(typed, -1) {
		text := words.Fold(sentence)
		shape := strings.ReplaceAll(digitRuns.ReplaceAllString(text, "#"), " ", "")
		known := slices.IndexFunc(vocabulary.Sentences, func(s words.Shape) bool { return s.Text == shape })
		if known < 0 {
			continue
		}
		if named != nil {
			return nil
		}
		named = namedNumbers{}
		for i, digits := range digitRuns.FindAllString(text, -1) {
			named[vocabulary.Sentences[known].Blanks[i]], _ = strconv.Atoi(digits) // six digits always fit
		}
	}
	return named
}

// A token is a word's meaning, or a number.
type token struct {
	meaning string
	number  int
}

// tokenize takes the longest word at each place, since some scripts have no spaces. It
// returns nothing if any part of the text is unknown.
func tokenize(text string, vocabulary words.Vocabulary, rods int) (tokens []token) {
	places := map[string]int{"left": 1, "right": rods, "n1": 1, "n2": 2, "n3": 3, "n4": 4, "n5": 5}
	if rods%2 == 1 {
		places["middle"] = rods/2 + 1
	}
	for ; text != ""; text = strings.TrimPrefix(text, " ") {
		word := ""
		for known := range vocabulary.Words {
			if len(known) > len(word) && strings.HasPrefix(text, known) {
				word = known
			}
		}
		next := token{meaning: vocabulary.Words[word]}
		switch rod := puzzle.RodNamed(rune(text[0])); {
		case places[next.meaning] != 0:
			next = token{"number", places[next.meaning]}
		case word != "":
		case strings.HasPrefix(text, "10"): // the only disk with two digits, and no move
			word, next = "10", token{"number", 10}
		case rod >= 0:
			word, next = text[:1], token{"number", rod}
		default:
			return nil
		}
		text, tokens = text[len(word):], append(tokens, next)
	}
	return tokens
}

// readTokens takes two rods, with or without their disk, or a disk and the rod to put it on.
func readTokens(tokens []token) namedNumbers {
	first := func(meaning string) int {
		return slices.IndexFunc(tokens, func(t token) bool { return t.meaning == meaning })
	}
	var numbers []int
	beforeDisk, disk := 0, first("disk")
	for i, t := range tokens {
		if t.meaning == "number" {
			if numbers = append(numbers, t.number); i < disk {
				beforeDisk++
			}
		}
	}
	followsDisk := disk >= 0 && disk+1 < len(tokens) && tokens[disk+1].meaning == "number"
	precedesDisk := disk > 0 && tokens[disk-1].meaning == "number" // as in Chinese
	named := namedNumbers{}
	if followsDisk || precedesDisk || disk >= 0 && len(numbers) == 3 {
		at := beforeDisk
		if !followsDisk {
			at = max(beforeDisk-1, 0)
		}
		named["disk"] = numbers[at]
		numbers = slices.Delete(numbers, at, at+1)
	}
	switch from, to := first("from"), first("to"); {
	case first("middle") >= 0: // there is no such rod
		return nil
	case len(numbers) == 1 && len(named) == 1 && from < 0 && to >= 0:
		named["to"] = numbers[0]
	case len(numbers) != 2 || beforeDisk > 0 && len(named) == 0:
		return nil
	case to >= 0 && to < from:
		named["to"], named["from"] = numbers[0], numbers[1]
	default:
		named["from"], named["to"] = numbers[0], numbers[1]
	}
	return named
}

func checkRods(named namedNumbers, rods int) (Typed, error) {
	for _, end := range []string{"from", "to"} {
		if rod, ok := named[end]; ok && (rod < 1 || rod > rods) {
			return Typed{}, problem.InField("move", "typed.outOfRange", "rod", rod, "rods", rods)
		}
	}
	if disk, ok := named["disk"]; ok && disk == 0 {
		return Typed{}, problem.InField("move", "typed.noDisk", "disk", disk)
	}
	if named["from"] == named["to"] {
		return Typed{}, problem.InField("move", "typed.sameRod")
	}
	return Typed{Move: game.Move{From: named["from"], To: named["to"]}, Disk: named["disk"]}, nil
}

// MoveIn returns the move in a position, where a disk that was named must be the one to move.
func (t Typed) MoveIn(position game.Position) (game.Move, error) {
	if t.Disk == 0 {
		return t.Move, nil
	}
	if t.Disk > position.Disks() {
		return game.Move{}, problem.InField("move", "typed.noDisk", "disk", t.Disk)
	}
	rod := position.Rod(t.Disk)
	switch {
	case rod == t.Move.To || t.Move.From != 0 && t.Move.From != rod:
		return game.Move{}, problem.InField("move", "typed.elsewhere", "disk", t.Disk, "rod", rod)
	case position.Top(rod) != t.Disk:
		return game.Move{}, problem.InField("move", "typed.covered", "disk", t.Disk, "rod", rod, "top", position.Top(rod))
	}
	return game.Move{From: rod, To: t.Move.To}, nil
}
