package views

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/game"
)

// Review is a finished game with every move judged.
type Review struct {
	Page
	Row
	Puzzle Puzzle
	Replay Replay
	Steps  []ReviewStep

	// The first mistake's step, from 1, with a better move and a way to try it.
	Mistake  int
	Better   game.Move
	TryAgain string
}

// A ReviewStep is a judged step with its timing.
type ReviewStep struct {
	game.Step
	Move      int // its number, not counting undos
	Ms, Pause int64
}

func (s ReviewStep) judgement() string {
	switch {
	case s.Event.Effect == game.Undone:
		return "Undo"
	case s.TakenBack && s.Best:
		return "Needless undo: it was a best move"
	case s.TakenBack:
		return "Undone later"
	}
	return [...]string{"Closer", "No closer", "Further away"}[s.Cost]
}

// Frames returns the start of the game and the position after each step.
func (r Review) Frames() []Frame {
	frames := []Frame{{Position: game.Position(r.Puzzle.Start), Caption: "The start. " + toGo(r.Par).String()}}
	for _, s := range r.Steps {
		caption := Describe(s.Event)
		if s.Event.Effect == game.Moved {
			caption = fmt.Sprintf("%s %s. Cost %d.", moveCaption(s.Move, s.Event), s.judgement(), s.Cost)
		}
		frames = append(frames, Frame{Position: s.After, Ms: s.Ms, Caption: caption})
	}
	return frames
}

// pauses returns the indexes of the steps that were thought over longest, longest first.
func (r Review) pauses() []int {
	indexes := make([]int, len(r.Steps))
	for i := range indexes {
		indexes[i] = i
	}
	slices.SortStableFunc(indexes, func(a, b int) int { return cmp.Compare(r.Steps[b].Pause, r.Steps[a].Pause) })
	return indexes[:min(3, len(indexes))]
}

func (r Review) chart() chart {
	c := chart{
		Label:  "Distance to the goal after each move. The table that follows has the figures.",
		Values: []int64{int64(r.Par)}, Unit: 1, Marks: map[int]string{},
		Format: func(n int64) string { return strconv.FormatInt(n, 10) },
		First:  "Start", Last: fmt.Sprintf("Move %d", r.Moves),
	}
	for _, s := range r.Steps {
		c.Values = append(c.Values, int64(s.Distance))
	}
	for place, i := range r.pauses() {
		c.Marks[i] = strconv.Itoa(place + 1) // on the position that the player was looking at
	}
	return c
}

func (s ReviewStep) name() string {
	if s.Event.Effect == game.Undone {
		return "an undo"
	}
	return fmt.Sprintf("move %d", s.Move)
}

func seconds(ms int64) string { return fmt.Sprintf("%.1f s", float64(ms)/1000) }
