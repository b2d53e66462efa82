package views

import (
	"context"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

// Describe says in English what an input did.
//
// Deprecated: Use [DescribeEvent], which takes the language.
func Describe(e game.Event) string { return DescribeEvent(context.Background(), e) }

// ReadOut says the whole state of the board in English.
//
// Deprecated: Use [Board.Read], which takes the language.
func (b Board) ReadOut() string { return b.Read(context.Background()) }

// Advice says the hint in English, if the board has one.
//
// Deprecated: Use [Board.Advise], which takes the language.
func (b Board) Advice() string { return b.Advise(context.Background()) }

// Victory announces a win in English.
//
// Deprecated: Use [Outcome.Announce], which takes the language.
func (o Outcome) Victory() string { return o.Announce(context.Background()) }

// Standing says in English where the game ranks, or why it does not.
//
// Deprecated: Use [Result.Place], which takes the language.
func (r Result) Standing() string { return r.Place(context.Background()) }

// SpokenTime writes a duration in English words.
//
// Deprecated: Pages take their sentences from the catalogue.
func SpokenTime(ms int64) string { return words.Duration(ms).String() }

// RestartQuestion asks in English before a long game is given up.
//
// Deprecated: Pages take their sentences from the catalogue.
func RestartQuestion(moves int) string {
	return words.Of("game.restartQuestion", "count", moves).String()
}

// Count writes a number with its English noun: 1 move, 2 moves.
//
// Deprecated: Pages take their plural forms from the catalogue.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return words.English.Number(int64(n)) + " " + noun
}

// Date writes a day as 25 Dec 2026, in UTC.
//
// Deprecated: Pages take their dates from the catalogue.
func Date(t time.Time) string { return words.Date(t.UTC()).String() }

// Frames returns the start of the game and the position after each step, in English.
//
// Deprecated: [ReviewPage] works from the steps.
func (r Review) Frames() []Frame {
	frames := make([]Frame, len(r.Steps)+1)
	for step := range frames {
		frames[step] = r.frame(context.Background(), step)
	}
	return frames
}

// SolutionFrames returns the positions of a solution, in English.
//
// Deprecated: Use [NarrateSolution], which takes the language.
func SolutionFrames(position game.Position, moves []game.Move) []Frame {
	return NarrateSolution(context.Background(), position, moves)
}
