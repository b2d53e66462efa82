package views

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi/game"
)

// The functions that the projector shows, in Python. The methods of listing follow them by line number.
const (
	threeRodsSource = `def hanoi(n, start, goal, spare):
  if n == 1:
    move(start, goal)
  else:
    hanoi(n-1, start, spare, goal)
    move(start, goal)
    hanoi(n-1, spare, goal, start)`

	moreRodsSource = `def hanoi(n, start, goal, spares):
  if n == 1:
    move(start, goal)
  else:
    k = best_split(n, spares)
    aside, *rest = spares
    hanoi(k, start, aside, rest+[goal])
    hanoi(n-k, start, goal, rest)
    hanoi(k, aside, goal, rest+[start])`

	scrambleSource = `def gather(n, goal):
  if n == 0:
    return
  if rod(n) != goal:
    gather(n-1, third(rod(n), goal))
    move(rod(n), goal)
  gather(n-1, goal)`
)

// A listing is a recursive function, and where it stands at each step of a solution.
// static/js/replay/call-stack.js reads the same.
type listing struct {
	source string
	about  string // the key of a sentence that explains it, if it needs one

	Stops  []stop  `json:"stops"`
	Steps  []int   `json:"steps"`  // the stop that made each move, after the one for the start
	Scopes []scope `json:"scopes"` // each once, since a thousand calls share a few dozen
}

// A stop is a call that has reached a line.
type stop struct {
	Call   string `json:"call"`
	Line   int    `json:"line"`
	Caller int    `json:"caller"` // an earlier stop, or noCaller
	Scope  int    `json:"scope"`
}

// A scope is a call's rods and disks, as the data attributes that mark them on the board.
type scope struct {
	Start  string `json:"start"`
	Goal   string `json:"goal"`
	Spares string `json:"spares"`
	Owns   string `json:"owns"`
}

func towerScope(p game.Plan, spares ...int) scope {
	return scope{spaced(p.From), spaced(p.To), spaced(spares...), diskRange(p.Smallest, p.Largest)}
}

func spaced(numbers ...int) string { return strings.Trim(fmt.Sprint(numbers), "[]") }

func diskRange(smallest, largest int) string {
	var disks []int
	for disk := smallest; disk <= largest; disk++ {
		disks = append(disks, disk)
	}
	return spaced(disks...)
}

const noCaller = -1

// listing is nil for a scramble on four rods or more, which only a search solves at par.
func (w Watch) listing() *listing {
	var l listing
	switch rods := w.Replay.Rods; {
	case w.Plan != nil && rods == game.MinRods:
		l.source = threeRodsSource
		l.onThreeRods(*w.Plan, noCaller)
	case w.Plan != nil:
		l.source, l.about = moreRodsSource, "recursion.moreRods"
		var spares []int
		for rod := 1; rod <= rods; rod++ {
			if rod != w.Plan.From && rod != w.Plan.To {
				spares = append(spares, rod)
			}
		}
		l.onMoreRods(*w.Plan, spares, noCaller)
	case rods == game.MinRods:
		l.source, l.about = scrambleSource, "recursion.scramble"
		start := w.Replay.Frames[0].Position
		l.gather(start, start.Disks(), rods, noCaller)
	default:
		return nil
	}
	return &l
}

// enter begins a call, and returns what notes each line that it stops at.
func (l *listing) enter(call string, s scope, caller int) (stopAt func(line int) int) {
	known := slices.Index(l.Scopes, s)
	if known < 0 {
		known, l.Scopes = len(l.Scopes), append(l.Scopes, s)
	}
	stopAt = func(line int) int {
		l.Stops = append(l.Stops, stop{call, line, caller, known})
		return len(l.Stops) - 1
	}
	if caller == noCaller {
		l.step(stopAt(1))
	}
	return stopAt
}

func (l *listing) step(at int) { l.Steps = append(l.Steps, at) }

func thirdRod(a, b int) int { return 6 - a - b }

func (l *listing) onThreeRods(p game.Plan, caller int) {
	spare := thirdRod(p.From, p.To)
	stopAt := l.enter(fmt.Sprintf("hanoi(%d, %d, %d, %d)", p.Largest, p.From, p.To, spare), towerScope(p, spare), caller)
	if len(p.Parts) == 0 {
		l.step(stopAt(3))
		return
	}
	l.onThreeRods(p.Parts[0], stopAt(5))
	l.step(stopAt(6))
	l.onThreeRods(p.Parts[2], stopAt(7))
}

func (l *listing) onMoreRods(p game.Plan, spares []int, caller int) {
	list := strings.ReplaceAll(fmt.Sprint(spares), " ", ", ")
	stopAt := l.enter(fmt.Sprintf("hanoi(%d, %d, %d, %s)", p.Largest-p.Smallest+1, p.From, p.To, list), towerScope(p, spares...), caller)
	if len(p.Parts) == 0 {
		l.step(stopAt(3))
		return
	}
	rest := spares[1:]
	l.onMoreRods(p.Parts[0], slices.Concat(rest, []int{p.To}), stopAt(7))
	l.onMoreRods(p.Parts[1], rest, stopAt(8))
	l.onMoreRods(p.Parts[2], slices.Concat(rest, []int{p.From}), stopAt(9))
}

// gather makes the solver's moves, since three rods have only one shortest way to a tower.
func (l *listing) gather(p game.Position, disks, goal, caller int) game.Position {
	if disks == 0 {
		return p
	}
	stopAt := l.enter(fmt.Sprintf("gather(%d, %d)", disks, goal), scope{Goal: spaced(goal), Owns: diskRange(1, disks)}, caller)
	if from := p.Rod(disks); from != goal {
		p = l.gather(p, disks-1, thirdRod(from, goal), stopAt(5)).After(game.Move{From: from, To: goal})
		l.step(stopAt(6))
	}
	return l.gather(p, disks-1, goal, stopAt(7))
}

// stack returns the calls under way at a step, outermost first.
func (l *listing) stack(step int) []stop {
	var calls []stop
	for at := l.Steps[step]; at != noCaller; at = l.Stops[at].Caller {
		calls = append(calls, l.Stops[at])
	}
	slices.Reverse(calls)
	return calls
}

// depth returns the most calls that any step has under way.
func (l *listing) depth() (most int) {
	for step := range l.Steps {
		most = max(most, len(l.stack(step)))
	}
	return most
}

// A moment is what the projector shows of a listing at one step.
type moment struct {
	stack    []stop
	line     int
	waiting  int // the line that the caller waits on, or 0
	scope    scope
	returned bool // the last move leaves no call with anything to do
}

func (l *listing) at(step int) moment {
	current := l.Stops[l.Steps[step]]
	m := moment{stack: l.stack(step), line: current.Line, scope: l.Scopes[current.Scope], returned: step == len(l.Steps)-1}
	if current.Caller != noCaller && !m.returned {
		m.waiting = l.Stops[current.Caller].Line
	}
	return m
}

// signature is the function's name and parameters, written as a call is.
func (l *listing) signature() string {
	return strings.TrimSuffix(strings.TrimPrefix(l.lines()[0], "def "), ":")
}

// columns cuts a call after each argument. Only the fourth can be a list.
func columns(call string) []string { return strings.SplitAfterN(call, ", ", 4) }

func (l *listing) lines() []string { return strings.Split(l.source, "\n") }
