// Package check judges what a student's program printed. It knows no formats: it lines up the parts of the text that
// have one shape, tries each varying part as a rod or a disk, and lets the rules of the game say which reading is meant.
package check

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
)

// Options say what the puzzle was. The moves decide whatever is left at zero.
type Options struct {
	Disks, Rods int
	Goal        string // as the program names it, or its number
}

// ParseOptions reads options as they are typed. Each may be empty.
func ParseOptions(disks, rods, goal string) (Options, error) {
	o := Options{Goal: visible(goal)}
	var errs [2]error
	o.Disks, errs[0] = parseCount("disks", disks, 1, game.MaxDisks, "check.badDisks")
	o.Rods, errs[1] = parseCount("rods", rods, game.MinRods, game.MaxRods, "check.badRods")
	return o, errors.Join(errs[:]...)
}

func parseCount(field, typed string, least, most int, key string) (int, error) {
	if typed = visible(typed); typed == "" {
		return 0, nil
	}
	if w := wordsOf(typed); len(w) == 1 && w[0].text == strings.TrimPrefix(typed, "+") && w[0].value >= least && w[0].value <= most {
		return w[0].value, nil
	}
	return 0, problem.InField(field, key, "least", least, "most", most)
}

// A Verdict is the outcome of a check. Programs read these words, so they never change.
type Verdict string

// The verdicts.
const (
	Optimal    Verdict = "optimal"
	Solved     Verdict = "solved"
	Unfinished Verdict = "unfinished"
	Illegal    Verdict = "illegal"
	Unreadable Verdict = "unreadable"
)

// A Report is a verdict with its grounds. An unreadable text has no puzzle, and so no figures.
type Report struct {
	Verdict            Verdict
	Disks, Rods, Moves int // Moves counts the legal ones
	Par                uint64
	Blamed             Line // the illegal, first wasted or unreadable move, if there is one

	Findings []words.Phrase   // the verdict, and why
	Reading  []words.Phrase   // how the text was read
	Doubts   [][]words.Phrase // the two readings, where they disagree

	Skipped  Skipped
	RodNames []string // the program's own, from the first rod

	Start, End game.Position
	Goal       int
	Replay     []game.Move // the legal moves, if the solver takes the puzzle and they are few enough
	Wasted     int         // the number of the first wasted move, or 0
}

// Size says what puzzle was judged. It belongs beside the verdict, since a program may solve a smaller one than it was set.
func (r Report) Size() words.Phrase { return words.Of("check.size", "count", r.Disks, "rods", r.Rods) }

// TellingStep returns the number of moves after which the board best shows the verdict.
func (r Report) TellingStep() int {
	if r.Verdict == Illegal || r.Verdict == Unfinished {
		return r.Moves
	}
	return r.Wasted
}

// sampleLen is how much of a text is cut in every way, to find the one that suits it.
const sampleLen = 16 << 10

// Check reads an output, in UTF-8 or in UTF-16 with a byte order mark, and judges it. Its only errors are the reader's.
func Check(input io.Reader, given Options) (Report, error) {
	limited := &io.LimitedReader{R: input, N: MaxBytes + 1}
	best, err := read(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)), given)
	if limited.N == 0 {
		err = errTooLarge
	}
	if p, ok := errors.AsType[*problem.Error](err); ok {
		return unreadable(p.Message), nil
	}
	if err != nil {
		return Report{}, err
	}
	return report(best), nil
}

// TooLarge is the report on an input of more than [MaxBytes], for a caller that knows its size beforehand.
func TooLarge() Report { return unreadable(errTooLarge.Message) }

func read(input io.Reader, given Options) (*choice, error) {
	buffered := bufio.NewReaderSize(input, sampleLen)
	sample, err := buffered.Peek(sampleLen)
	isWhole := errors.Is(err, io.EOF)
	if err != nil && !isWhole {
		return nil, err
	}
	if end := bytes.LastIndexAny(sample, lineEnds); !isWhole && end > sampleLen/2 {
		sample = sample[:end+1]
	}
	lines, err := cut(bytes.NewReader(sample), byLines)
	if err != nil {
		return nil, err
	}
	best, cutter := choose(lines, given), byLines
	for _, c := range otherCutters(sample, lines) {
		t, err := cut(bytes.NewReader(sample), c)
		if err != nil {
			return nil, err
		}
		// Another cut must find more moves, not merely hide a line that was in the way.
		least, isSettled := 0, false
		if best != nil && cutter == byLines {
			least, isSettled = best.moves+1, best.isClear() && best.moves >= 3
		}
		if len(t.entries) < least {
			continue
		}
		other := choose(t, given)
		if other == nil || other.moves < least || isSettled && !other.readsMoreThan(best) {
			continue
		}
		if best = better(best, other); best == other {
			cutter = c
		}
	}
	if isWhole {
		return best, nil
	}
	whole, err := cut(buffered, cutter)
	if err != nil {
		return nil, err
	}
	return choose(whole, given), nil
}
