package views

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

// The pieces of the board that are drawn once, and kept.
var (
	drawnDisks  memo[placedDisk]
	drawnScores memo[*words.Language]
	namedRods   memo[stackedRod]
)

type placedDisk struct {
	disk, rod, height int
	lifted            bool
}

type stackedRod struct {
	language *words.Language
	rod      int
	goal     bool
	disks    uint64 // a bit for each, up to game.MaxDisks
}

// disks are flat siblings in a fixed order, placed by CSS, so that a morph never moves one.
func disks(position game.Position, held int) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		for disk := 1; disk <= position.Disks(); disk++ {
			placed := placedDisk{disk, position.Rod(disk), height(position, disk), held != 0 && position.Top(held) == disk}
			if err := drawnDisks.render(ctx, w, placed, oneDisk); err != nil {
				return err
			}
		}
		return nil
	})
}

// blankScoreLine waits in the hidden result of every unfinished game.
var blankScoreLine = templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
	return drawnScores.render(ctx, w, words.From(ctx), func(*words.Language) templ.Component { return scoreLine("", "") })
})

func rodNames(ctx context.Context, position game.Position, rods int) []string {
	names := make([]string, rods)
	for i := range names {
		key := stackedRod{language: words.From(ctx), rod: i + 1, goal: i+1 == rods}
		for disk := 1; disk <= position.Disks(); disk++ {
			if position.Rod(disk) == key.rod {
				key.disks |= 1 << (disk - 1)
			}
		}
		var ok bool
		if names[i], ok = namedRods.get(key); !ok {
			names[i] = rodName(ctx, position, key.rod, rods)
			namedRods.put(key, names[i])
		}
	}
	return names
}
