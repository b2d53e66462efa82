package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/hanoi/hanoi/internal/testdb"
)

// BenchmarkLongRecord times whole requests of a player with 500 games and of one with 50,000,
// each alone in a database. They take turns, so that the machine's drift touches both alike.
func BenchmarkLongRecord(b *testing.B) {
	for name, database := range map[string]func(testing.TB) string{"sqlite": testdb.SQLite, "postgres": testdb.Postgres} {
		b.Run(name, func(b *testing.B) {
			var veterans [2]veteran
			for i, games := range []int{500, 50_000} {
				source := database(b)
				veterans[i] = newVeteran(b, testdb.Open(b, source), source, true, games)
				analyze(b, source)
			}
			for _, habit := range habits {
				b.Run(habit.name, func(b *testing.B) {
					var took [2][]float64
					for b.Loop() {
						for i, v := range veterans {
							took[i] = append(took[i], v.milliseconds(b, habit))
						}
					}
					short, long := median(took[0]), median(took[1])
					b.ReportMetric(short, "ms/500")
					b.ReportMetric(long, "ms/50000")
					b.ReportMetric(long/short, "ratio")
				})
			}
			for _, chore := range append(chores, deletion) {
				b.Logf("%s of 50,000 games: %.0f ms", chore.name, veterans[1].milliseconds(b, chore))
			}
		})
	}
}

func (v veteran) milliseconds(b *testing.B, what task) float64 {
	v.TB = b
	began := time.Now()
	what.do(v)
	return time.Since(began).Seconds() * 1000
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }
