package views

import (
	"context"
	"testing"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

func TestAKeptRodNameIsItsOwn(t *testing.T) {
	for _, ctx := range []context.Context{t.Context(), words.With(t.Context(), words.Choose("en-XA"))} {
		for _, position := range []game.Position{"123", "132", "1233", game.Tower(game.MaxDisks-1, 3), game.Tower(game.MaxDisks, 3)} {
			for rods := 3; rods <= 4; rods++ {
				for i, got := range rodNames(ctx, position, rods) {
					if want := rodName(ctx, position, i+1, rods); got != want {
						t.Errorf("%s on %d rods: got %q, want %q", position, rods, got, want)
					}
				}
			}
		}
	}
}
