package views

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/game"
)

var callPattern = regexp.MustCompile(`(\w+)\((.*)\)`)

// readCall returns a call's name and arguments. The items of a list count as arguments.
func readCall(text string) (string, []string) {
	found := callPattern.FindStringSubmatch(text)
	return found[1], strings.FieldsFunc(found[2], func(r rune) bool { return strings.ContainsRune(", []", r) })
}

// run works out the call that a stop's line makes, from the text on show. k is the split that it chose.
func run(l *listing, at stop, k int, position game.Position) string {
	_, args := readCall(at.Call)
	n, _ := strconv.Atoi(args[0])
	var values []string
	if l.source == scrambleSource {
		goal, _ := strconv.Atoi(args[1])
		rod := position.Rod(n)
		values = []string{"third(rod(n), goal)", strconv.Itoa(6 - rod - goal), "rod(n)", strconv.Itoa(rod), "goal", args[1]}
	} else {
		spares := append(args[3:], "")
		values = []string{
			"n-k", strconv.Itoa(n - k), "k", strconv.Itoa(k), "start", args[1], "goal", args[2],
			"spare", spares[0], "aside", spares[0], "rest", strings.Join(spares[1:], " "), "+", " ",
		}
	}
	line := strings.NewReplacer(append(values, "n-1", strconv.Itoa(n-1))...).Replace(l.lines()[at.Line-1])
	return fmt.Sprint(readCall(line))
}

// checkListing reads each stack against the source: every line must make the next call, and the last the move.
func checkListing(t *testing.T, rods int, start game.Position) {
	solver, err := game.NewSolver(game.Puzzle{Rods: rods, Start: start})
	if err != nil {
		t.Fatal(err)
	}
	w := Watch{Replay: Replay{Rods: rods, Frames: []Frame{{Position: start}}}}
	moves := solver.Solve(start)
	if plan, ok := solver.Plan(start); ok {
		w.Plan, moves = &plan, plan.Moves()
	}
	l, position := w.listing(), start
	if first := l.stack(0); len(l.Steps) != len(moves)+1 || len(first) != 1 || first[0].Line != 1 {
		t.Fatalf("%s on %d rods: %d steps for %d moves, from %v", start, rods, len(l.Steps), len(moves), first)
	}
	for i, m := range moves {
		stack := l.stack(i + 1)
		for depth, at := range stack {
			want, k := fmt.Sprintf("move[%d %d]", m.From, m.To), 0
			if depth+1 < len(stack) {
				want = fmt.Sprint(readCall(stack[depth+1].Call))
				k = splitOf(at, stack[depth+1])
			}
			if got := run(l, at, k, position); got != want {
				t.Fatalf("%s on %d rods, move %d: line %d of %s is %s, want %s", start, rods, i+1, at.Line, at.Call, got, want)
			}
		}
		s := l.at(i + 1).scope
		if !slices.Contains(strings.Fields(s.Owns), spaced(position.Top(m.From))) || s.Goal != spaced(m.To) {
			t.Fatalf("%s on %d rods, move %d: %v is outside its call's scope, %+v", start, rods, i+1, m, s)
		}
		position = position.After(m)
	}
}

func splitOf(caller, callee stop) int {
	size := func(s stop) int {
		_, args := readCall(s.Call)
		n, _ := strconv.Atoi(args[0])
		return n
	}
	if caller.Line == 8 {
		return size(caller) - size(callee)
	}
	return size(callee)
}

func TestTheCallStackFollowsItsSourceForEveryTower(t *testing.T) {
	for rods := 3; rods <= 5; rods++ {
		for disks := 1; disks <= game.SolverDisks(rods); disks++ {
			checkListing(t, rods, game.Tower(disks, 1+disks%(rods-1)))
		}
	}
}

func TestTheCallStackFollowsItsSourceForScrambles(t *testing.T) {
	for n := range 242 { // every position of five disks but the goal
		digits := fmt.Sprintf("%05s", strconv.FormatInt(int64(n), 3))
		checkListing(t, 3, game.Position(strings.NewReplacer("0", "1", "1", "2", "2", "3").Replace(digits)))
	}
	checkListing(t, 3, "2131213121")
}
