package play

import (
	"cmp"
	"encoding/json"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
)

type typedCase struct {
	Typed    string
	Rods     int
	Language string        // English, if empty
	Position game.Position // four disks on rod 1, if empty
	Command  Command
	Move     [2]int
	Mistake  string
}

// typedCases are shared with the page's parser, so that the two agree.
func typedCases(t testing.TB) (cases []typedCase) {
	t.Helper()
	data, err := os.ReadFile("testdata/typed.json")
	if err == nil {
		err = json.Unmarshal(data, &cases)
	}
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

func (c typedCase) check(t *testing.T) {
	t.Helper()
	language := words.Named(cmp.Or(c.Language, "en"))
	var move game.Move
	typed, err := ParseTyped(c.Typed, c.Rods, language)
	if err == nil {
		move, err = typed.MoveIn(cmp.Or(c.Position, "1111"))
	}
	got := c
	if got.Command, got.Move, got.Mistake = typed.Command, [2]int{move.From, move.To}, ""; err != nil {
		got.Mistake = language.Say(problem.All(err)[0].Message)
	}
	if got != c {
		t.Errorf("got  %+v\nwant %+v", got, c)
	}
}

func TestParseTyped(t *testing.T) {
	for _, c := range typedCases(t) {
		c.check(t)
	}
	typedCase{Typed: "1 3" + strings.Repeat(" ", maxTyped), Rods: 3, Mistake: words.Of("typed.unclear").String()}.check(t)
}

func TestAskingForHelpCostsNoRank(t *testing.T) {
	for code, help := range map[string]string{"en": "help", "es": "ayuda", "fr": "aide", "pt": "ajuda", "ru": "помощь", "ar": "مساعدة", "hi": "मदद"} {
		typedCase{Typed: help, Rods: 3, Language: code, Mistake: words.Named(code).Say(words.Of("typed.unclear"))}.check(t)
	}
}

func TestTheFieldTakesTheGamesOwnSentencesInEveryLanguage(t *testing.T) {
	for _, page := range words.All() {
		for _, written := range []*words.Language{page, words.English} {
			for _, key := range []string{"hint.move", "step.move", "watch.moveDisk", "review.went", "review.better", "game.moved"} {
				sentence := written.Say(words.Of(key, "move", 12, "disk", 4, "from", 2, "to", 1))
				typedCase{Typed: sentence, Rods: 3, Language: page.Code, Position: "3332", Move: [2]int{2, 1}}.check(t)
				covered := page.Say(words.Of("typed.covered", "disk", 4, "rod", 2, "top", 3))
				typedCase{Typed: sentence, Rods: 3, Language: page.Code, Position: "3322", Mistake: covered}.check(t)
			}
		}
		hint := page.Paragraph(page.Say(words.Of("hint.move", "disk", 1, "from", 3, "to", 2)), page.Say(words.Of("hint.toGo", "count", 14)))
		for _, typed := range []string{hint, page.Say(words.Of("review.rods", "from", 3, "to", 2))} {
			typedCase{Typed: typed, Rods: 3, Language: page.Code, Position: "3111", Move: [2]int{3, 2}}.check(t)
		}
	}
}

func TestTheFieldTakesWhatEachLanguagesGuideSaysItDoes(t *testing.T) {
	commands := []Command{4: Undo, Board, Time, Hint, Restart} // after four ways to write a move
	for _, language := range words.All() {
		guide := language.Section("guide")["controls.reader"].(string)
		examples := regexp.MustCompile(`<key>(.*?)</key>`).FindAllStringSubmatch(guide, -1)
		if len(examples) != len(commands) {
			t.Fatalf("the guide in %s has %d examples", language.Code, len(examples))
		}
		for i, example := range examples {
			c := typedCase{Typed: example[1], Rods: 3, Language: language.Code, Command: commands[i]}
			if c.Command == "" {
				c.Move = [2]int{1, 3}
			} else if c.Command != Restart && !strings.Contains(language.Say(words.Of("typed.unclear")), c.Typed) {
				t.Errorf("typed.unclear in %s does not offer %s", language.Code, c.Typed)
			}
			c.check(t)
		}
	}
}

func FuzzTypedMove(f *testing.F) {
	for _, c := range typedCases(f) {
		f.Add(c.Typed, c.Language)
	}
	f.Fuzz(func(t *testing.T, text, language string) {
		typed, err := ParseTyped(text, 4, words.Choose(language))
		if refused(t, err) {
			return
		}
		m, err := typed.MoveIn("1213")
		if refused(t, err) {
			return
		}
		if isMove := m.From != m.To && min(m.From, m.To) >= 1 && max(m.From, m.To) <= 4; isMove == (typed.Command != "") {
			t.Fatalf("%q gave %+v, which is not exactly one of a move and a command", text, typed)
		}
	})
}
