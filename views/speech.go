package views

import (
	"context"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

var effectKeys = [...]string{
	game.Ignored: "game.ignored", game.Lifted: "game.lifted", game.EmptyRod: "game.emptyRod", game.PutBack: "game.putBack",
	game.Moved: "game.moved", game.Refused: "game.refused", game.Undone: "game.undone", game.NothingToUndo: "game.nothingToUndo",
}

// DescribeEvent says briefly what an input did.
func DescribeEvent(ctx context.Context, e game.Event) string {
	key := effectKeys[game.Ignored]
	if e.Effect > 0 && int(e.Effect) < len(effectKeys) {
		key = effectKeys[e.Effect]
	}
	return say(ctx, key, "disk", e.Disk, "from", e.From, "to", e.To, "onto", e.Onto)
}

// RodNames says what stands on each rod.
func RodNames(ctx context.Context, position game.Position, rods int) []string {
	names := make([]string, rods)
	for i := range names {
		names[i] = rodName(ctx, position, i+1, rods)
	}
	return names
}

func rodName(ctx context.Context, position game.Position, rod, rods int) string {
	key, disks := "game.rod", words.Of("game.empty")
	if rod == rods {
		key = "game.goalRod"
	}
	if stack := position.Stack(rod); len(stack) > 0 {
		disks = words.Of("game.stack", "count", len(stack), "disks", words.List(stack))
	}
	return say(ctx, key, "rod", rod, "disks", disks)
}

// ReadPosition says a whole position.
func ReadPosition(ctx context.Context, position game.Position, rods int) string {
	names := RodNames(ctx, position, rods)
	for i := range names {
		names[i] += say(ctx, "format.stop")
	}
	return Joined(ctx, names...)
}

// ToGo says how far the goal is.
func ToGo(moves int) words.Phrase {
	if moves == 0 {
		return words.Of("play.solved")
	}
	return words.Of("hint.toGo", "count", moves)
}
