// Package views renders every page and fragment from view models. It is
// exported for package handlers alone, and is no API for other programs.
package views

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/game"
)

// The sentences about a game in progress have twins in static/js/words.js.

// Describe says briefly what an input did.
func Describe(e game.Event) string {
	switch e.Effect {
	case game.Lifted:
		return fmt.Sprintf("Lifted disk %d.", e.Disk)
	case game.EmptyRod:
		return fmt.Sprintf("Rod %d is empty.", e.From)
	case game.PutBack:
		return fmt.Sprintf("Disk %d put back.", e.Disk)
	case game.Moved:
		return fmt.Sprintf("Disk %d to rod %d.", e.Disk, e.To)
	case game.Refused:
		return fmt.Sprintf("Disk %d can’t go on smaller disk %d.", e.Disk, e.Onto)
	case game.Undone:
		return fmt.Sprintf("Undone: disk %d back to rod %d.", e.Disk, e.To)
	case game.NothingToUndo:
		return "Nothing to undo."
	default:
		return "Solved. Restart to play again."
	}
}

func rodName(position game.Position, rod, rods int) string {
	name := strconv.AppendInt([]byte("Rod "), int64(rod), 10)
	if rod == rods {
		name = append(name, ", goal"...)
	}
	stack := position.Stack(rod)
	switch len(stack) {
	case 0:
		return string(name) + ": empty"
	case 1:
		name = append(name, ": disk "...)
	default:
		name = append(name, ": disks "...)
	}
	for i, disk := range stack {
		if i > 0 {
			name = append(name, ", "...)
		}
		name = strconv.AppendInt(name, int64(disk), 10)
	}
	return string(name)
}

func readPosition(position game.Position, rods int) string {
	names := make([]string, rods)
	for i := range names {
		names[i] = rodName(position, i+1, rods) + "."
	}
	return strings.Join(names, " ")
}

// ReadOut says the whole state of the board.
func (b Board) ReadOut() string {
	text := readPosition(b.Position, b.Rods)
	if b.Held != 0 {
		text += fmt.Sprintf(" Holding disk %d.", b.Position.Top(b.Held))
	}
	return fmt.Sprintf("%s %s, par %d.", text, Count(b.Moves, "move"), b.Par)
}

// Advice says the hint, if the board has one.
func (b Board) Advice() string {
	h := b.Hint
	if h == nil {
		return ""
	}
	text := fmt.Sprintf("Move disk %d from rod %d to rod %d. %s",
		b.Position.Top(h.Move.From), h.Move.From, h.Move.To, toGo(h.Remaining))
	if h.Undos > 0 {
		text += fmt.Sprintf(" Or undo %s, for free, to leave %d.", Count(h.Undos, "move"), h.AfterUndos)
	}
	return text
}

func toGo(moves int) string {
	if moves == 0 {
		return "Solved."
	}
	return Count(moves, "move") + " to go."
}

// Victory announces a win.
func (o Outcome) Victory() string {
	return fmt.Sprintf("Solved in %s, par %d. Time %s. %s. Score %s.",
		Count(o.Moves, "move"), o.Par, SpokenTime(o.Ms), Count(o.stars(), "star"), thousands(o.Score))
}

// SpokenTime writes a duration in words, which screen readers say better than 1:05.
func SpokenTime(ms int64) string {
	seconds := int(ms / 1000)
	if seconds < 60 {
		return Count(seconds, "second")
	}
	return Count(seconds/60, "minute") + " " + Count(seconds%60, "second")
}

// RestartQuestion asks before a long game is given up.
func RestartQuestion(moves int) string {
	return fmt.Sprintf("Restart again to give up these %d moves, or play on.", moves)
}

// Count writes a number with its noun: 1 move, 2 moves.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return thousands(n) + " " + noun
}

func thousands(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", thousands(n/1000), n%1000)
}

func clock(ms int64) string {
	s := ms / 1000
	if s < 3600 {
		return fmt.Sprintf("%d:%02d", s/60, s%60)
	}
	return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
}

func stopwatch(ms int64) string { return fmt.Sprintf("%s.%02d", clock(ms), ms%1000/10) }

// Date writes a day as 25 Dec 2026, in UTC.
func Date(t time.Time) string { return t.UTC().Format("2 Jan 2006") }

func current(is bool) string {
	if is {
		return "page"
	}
	return "false"
}
