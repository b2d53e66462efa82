package game

import (
	"fmt"
	"testing"
)

func TestAllTablesTogetherStayUnder8MB(t *testing.T) {
	total := 0
	for rods := 4; rods <= 5; rods++ {
		for disks := 1; disks <= SolverDisks(rods); disks++ {
			total += cap(distanceTable(rods, disks))
		}
	}
	if total > 8_000_000 {
		t.Errorf("the tables take %d bytes", total)
	}
}

func TestTheClosedFormAgreesWithSearch(t *testing.T) {
	const disks = 7
	for index, want := range searchFromGoal(3, disks) {
		position := make([]byte, disks)
		for i, rest := 0, index; i < disks; i, rest = i+1, rest/3 {
			position[i] = digit(rest%3 + 1)
		}
		if got := (Solver{rods: 3}).Distance(Position(position)); got != int(want) {
			t.Fatalf("%s: got %d, want %d", position, got, want)
		}
	}
}

func BenchmarkBuildTable(b *testing.B) {
	for _, size := range [][2]int{{4, 8}, {4, 10}, {5, 9}} {
		b.Run(fmt.Sprintf("rods=%d/disks=%d", size[0], size[1]), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				searchFromGoal(size[0], size[1])
			}
		})
	}
}

func BenchmarkQuery(b *testing.B) {
	const position = "315242153"
	solver := Solver{rods: 5, table: distanceTable(5, len(position))}
	b.Run("distance", func(b *testing.B) {
		for b.Loop() {
			solver.Distance(position)
		}
	})
	b.Run("best moves", func(b *testing.B) {
		for b.Loop() {
			solver.BestMoves(position)
		}
	})
}
