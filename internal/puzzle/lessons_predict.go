package puzzle

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

// static/js/engine/lesson-predict.js gives the same answers, under the same names.

const (
	legendDisks  = 64
	longestGuess = 100 // characters, as the field allows
)

// questions are the towers whose par a learner predicts, in turn.
var questions = []int{5, 6, 7, legendDisks}

// A Guess is the prediction form, as sent.
type Guess struct {
	Disks  int // the tower asked about
	Typed  string
	GiveUp bool
}

// A Prediction is how the questions stand.
type Prediction struct {
	Disks int // the tower to ask about now, or 0 after the last
	Reply words.Phrase
}

// FirstPrediction is the question before any guess.
func FirstPrediction() Prediction { return Prediction{Disks: questions[0]} }

// PredictionAt is a question asked again, after something other than a guess.
func PredictionAt(disks int) Prediction {
	if disks != 0 && !slices.Contains(questions, disks) {
		return FirstPrediction()
	}
	return Prediction{Disks: disks}
}

// Predict answers a guess. A wrong one gets help and the same question again.
func Predict(g Guess) Prediction {
	at := slices.Index(questions, g.Disks)
	if at < 0 {
		return FirstPrediction()
	}
	guess, isNumber := readGuess(g.Typed)
	if g.Disks == legendDisks {
		switch {
		case g.GiveUp || plain(g.Typed) == "":
			return Prediction{Reply: words.Of("predict.legendTold")}
		case isNumber && guess.Cmp(game.TowerPar(legendDisks, 3)) == 0:
			return Prediction{Reply: words.Of("predict.legendRight")}
		}
		return Prediction{Reply: words.Of("predict.legendGuessed")}
	}
	par, next := towerPar(g.Disks), questions[at+1]
	reply := func(disks int, key string) Prediction {
		return Prediction{disks, words.Of(key, "par", par, "smaller", towerPar(g.Disks-1), "next", next)}
	}
	switch {
	case g.GiveUp:
		return reply(next, "predict.told")
	case !isNumber:
		return reply(g.Disks, "predict.notANumber")
	case guess.Cmp(big.NewInt(int64(par))) == 0:
		return reply(next, "predict.right")
	case guess.Cmp(big.NewInt(int64(par-1))) == 0:
		return reply(g.Disks, "predict.oneShort")
	case guess.Cmp(big.NewInt(int64(par))) < 0:
		return reply(g.Disks, "predict.tooFew")
	}
	return reply(g.Disks, "predict.tooMany")
}

var (
	oneNumber = regexp.MustCompile(`^\D*(\d+(?:[,.' ]\d{3})*)\D*$`)
	notDigits = regexp.MustCompile(`\D`)
)

// readGuess takes a number among other words, or a sum, with or without its result.
func readGuess(typed string) (sum *big.Int, ok bool) {
	if utf8.RuneCountInString(typed) > longestGuess {
		return nil, false
	}
	text, sum := strings.TrimRight(plain(typed), "=? "), new(big.Int)
	for term := range strings.SplitSeq(text[strings.LastIndex(text, "=")+1:], "+") {
		found := oneNumber.FindStringSubmatch(term)
		if found == nil {
			return nil, false
		}
		n, _ := new(big.Int).SetString(notDigits.ReplaceAllString(found[1], ""), 10) // it is all digits
		sum.Add(sum, n)
	}
	return sum, true
}
