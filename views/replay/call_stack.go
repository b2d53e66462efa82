package replay

import (
	"strings"

	"github.com/hanoi/hanoi/game"
)

// A moment is what the projector shows of a trace at one step.
type moment struct {
	stack    []game.Stop
	line     int
	waiting  int // the line that the caller waits on, or 0
	scope    game.Scope
	returned bool // the last move leaves no call with anything to do
}

func momentAt(l *game.Trace, step int) moment {
	current := l.Stops[l.Steps[step]]
	m := moment{stack: l.Stack(step), line: current.Line, scope: l.Scopes[current.Scope], returned: step == len(l.Steps)-1}
	if current.Caller != game.NoCaller && !m.returned {
		m.waiting = l.Stops[current.Caller].Line
	}
	return m
}

// explanation returns the key of a sentence about the function, if it needs one.
func (w Watch) explanation() string {
	switch {
	case w.Plan == nil:
		return "recursion.scramble"
	case w.Plan.Rods > game.MinRods:
		return "recursion.moreRods"
	}
	return ""
}

// signature is the function's name and parameters, written as a call is.
func signature(l *game.Trace) string {
	return strings.TrimSuffix(strings.TrimPrefix(l.Lines()[0], "def "), ":")
}

// columns cuts a call after each argument. Only the fourth can be a list.
func columns(call string) []string { return strings.SplitAfterN(call, ", ", 4) }
