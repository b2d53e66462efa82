package main

import (
	"testing"

	"github.com/hanoi/hanoi/internal/testdb"
)

// The full run gets this far only after minutes, so a change of schema is caught here.
func TestFillSuitsTheSchema(t *testing.T) {
	testdb.Each(t, func(t *testing.T, source string) {
		testdb.Open(t, source)
		for _, want := range []int{25, 100} {
			if err := fillTo(source, want); err != nil {
				t.Fatal(err)
			}
			var got int
			if err := testdb.Raw(t, source).QueryRowContext(t.Context(), `SELECT COUNT(*) FROM games`).Scan(&got); got != want {
				t.Errorf("%d games, want %d: %v", got, want, err)
			}
		}
	})
}
