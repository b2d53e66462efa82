package words

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Vocabulary is what the move field understands of one language. All its text is folded.
type Vocabulary struct {
	Commands  map[string]string `json:"commands"` // the command for each word
	Words     map[string]string `json:"words"`    // each word's meaning, which is its key under typing.word
	Sentences []Shape           `json:"sentences"`
}

// A Shape is one of the game's own sentences about a move, with no spaces and with # for each number.
type Shape struct {
	Text   string   `json:"text"`
	Blanks []string `json:"blanks"` // what each # stands for
}

// The field takes a button's label for its command, and these sentences for their move.
var (
	commandLabels = map[string]string{
		"undo": "table.undo", "board": "table.readBoard", "time": "table.time", "hint": "table.hint", "restart": "table.restart",
	}
	moveSentences = []string{"hint.move", "step.move", "watch.moveDisk", "review.went", "review.better", "game.moved"}
)

// Vocabularies returns what the move field tries in turn: the language's own words, then English.
func (l *Language) Vocabularies() []Vocabulary {
	if l == English {
		return []Vocabulary{l.vocabulary()}
	}
	return []Vocabulary{l.vocabulary(), English.vocabulary()}
}

func (l *Language) gatherVocabulary() Vocabulary {
	v := Vocabulary{Commands: map[string]string{}, Words: map[string]string{}}
	for command, label := range commandLabels {
		v.Commands[Fold(l.Say(Of(label)))] = command
	}
	for key, s := range l.sentences {
		for prefix, meanings := range map[string]map[string]string{"typing.command.": v.Commands, "typing.word.": v.Words} {
			if meaning, ok := strings.CutPrefix(key, prefix); ok {
				for word := range strings.SplitSeq(s[0].text, ",") {
					meanings[Fold(word)] = meaning
				}
			}
		}
	}
	delete(v.Commands, "")
	delete(v.Words, "")
	for _, key := range moveSentences {
		var shape Shape
		for part := range split(l.sentence(Of(key))) {
			if shape.Text += strings.ReplaceAll(Fold(part.Text), " ", ""); part.name != "" {
				shape.Text, shape.Blanks = shape.Text+"#", append(shape.Blanks, part.name)
			}
		}
		v.Sentences = append(v.Sentences, shape)
	}
	return v
}

var (
	// People leave these out: accents, Arabic's vowel signs, hamza and stretching, and Devanagari's nukta.
	optionalMarks = regexp.MustCompile(`[\x{300}-\x{36f}\x{640}\x{64b}-\x{65f}\x{93c}]`)
	// ー is what the hyphen key types on a Japanese keyboard.
	separators = regexp.MustCompile(`(?:ー|[^\pL\pM\p{Nd}])+`)
)

// Fold returns typed text in lower case, with ASCII digits, no accents and one
// space for whatever parts its words. static/js/engine/typed.js does the same.
func Fold(typed string) string {
	text := optionalMarks.ReplaceAllString(strings.ToLower(norm.NFKD.String(typed)), "")
	return strings.TrimSpace(separators.ReplaceAllString(strings.Map(ASCIIDigit, text), " "))
}

// ASCIIDigit returns a digit of any script as ASCII, and any other character as it is.
func ASCIIDigit(r rune) rune {
	if !unicode.IsDigit(r) {
		return r
	}
	zero := r // Unicode lays digits out in runs of ten
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
