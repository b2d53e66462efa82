package replay

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi/views"
)

func TestALongGamesChartKeepsItsEndsDetoursAndPauses(t *testing.T) {
	for _, steps := range []int{10, chartPoints, chartPoints + 1, 13_000} {
		r := Review{Row: views.Row{Outcome: views.Outcome{Par: 7}}, Steps: make([]ReviewStep, steps)}
		for i := range steps - 1 {
			r.Steps[i].Distance = 3
		}
		r.Steps[steps/2].Distance = 99
		r.Steps[steps/2+1].Pause, r.Steps[1].Pause, r.Steps[steps-1].Pause = 900, 800, 700

		c := r.chart(t.Context())
		last := len(c.Values) - 1
		if last != min(steps, chartPoints) || c.Values[0] != 7 || c.Values[last] != 0 || slices.Min(c.Values[:last]) != 3 {
			t.Errorf("%d steps are charted as %v", steps, c.Values)
		}
		if c.Marks[slices.Index(c.Values, 99)] != "1" || c.Marks[1] != "2" || c.Marks[last-1] != "3" {
			t.Errorf("%d steps have the marks %v", steps, c.Marks)
		}
	}
}
