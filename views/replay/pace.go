package replay

import (
	"context"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/views"

	"github.com/hanoi/hanoi/internal/words"
)

const markedPauses = 3

// pauses returns the indexes of the steps that were thought over longest, longest first.
func (r Review) pauses() (longest []int) {
	for i, s := range r.Steps {
		place := len(longest)
		for place > 0 && s.Pause > r.Steps[longest[place-1]].Pause {
			place--
		}
		longest = slices.Insert(longest, place, i)[:min(len(longest)+1, markedPauses)]
	}
	return longest
}

// paceChart gives each point the slowest of the steps that it stands for, so that no pause is thinned away.
func (r Review) paceChart(ctx context.Context) views.Chart {
	c := views.Chart{
		Label: say(ctx, "pace.chart"), Unit: 100, Marks: map[int]string{}, Values: make([]int64, min(len(r.Steps), chartPoints)),
		First: say(ctx, "pace.first"), Last: say(ctx, "review.lastMove", "move", r.Moves),
		Format: func(ms int64) string { return pauseLength(ms).In(ctx) },
	}
	pointOf := func(index int) int { return index * len(c.Values) / len(r.Steps) }
	for i, s := range r.Steps {
		c.Values[pointOf(i)] = max(c.Values[pointOf(i)], s.Pause)
	}
	if slices.Max(c.Values) >= 10_000 {
		c.Unit, c.Format = 1000, views.Clock
	}
	for place, i := range slices.Backward(r.pauses()) {
		c.Marks[pointOf(i)] = strconv.Itoa(place + 1)
	}
	return c
}

func pauseLength(ms int64) words.Phrase {
	return words.Of("review.seconds", "seconds", words.Tenths((ms+50)/100))
}
