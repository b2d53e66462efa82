package views

import (
	"context"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
)

// static/js/board/narration.js puts the same sentences together, under the same names.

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

// Describe says what the last input did. It adds a mode's comment or, if the tower is finished on the wrong rod, what is left to do.
func (p Play) Describe(ctx context.Context, e game.Event) string {
	var comment []words.Phrase
	for _, mode := range p.Modes {
		comment = append(comment, mode.Comment...)
	}
	goal := p.Puzzle.Rods
	if comment == nil && e.Effect == game.Moved && e.To != goal && p.Position.IsTower() && string(p.Position) != p.Puzzle.Start {
		comment = append(comment, words.Of("board.wrongRod", "goal", goal))
	}
	return joined(ctx, DescribeEvent(ctx, e), paragraph(ctx, comment...))
}

// AnnounceWin says what the result shows.
func (p Play) AnnounceWin(ctx context.Context) string {
	if lesson := p.Puzzle.Teaching; lesson != nil {
		return joined(ctx, p.Result.announce(ctx), lesson.Takeaway)
	}
	text := joined(ctx, p.Result.announce(ctx), p.Result.Place(ctx))
	for _, mode := range p.Modes {
		text = joined(ctx, text, mode.Afterword.In(ctx))
	}
	return text
}

func rodNames(ctx context.Context, position game.Position, rods int) []string {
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

func readPosition(ctx context.Context, position game.Position, rods int) string {
	names := rodNames(ctx, position, rods)
	for i := range names {
		names[i] += say(ctx, "format.stop")
	}
	return joined(ctx, names...)
}

// asText is the board with a line for each rod, and one for the disk in hand.
func (b Board) asText(ctx context.Context, rodNames []string) string {
	text := strings.Join(rodNames, "\n")
	if b.Held != 0 {
		text += "\n" + say(ctx, "game.holding", "disk", b.Position.Top(b.Held))
	}
	return text
}

// Read says the whole state of the board.
func (b Board) Read(ctx context.Context) string {
	var hand words.Phrase
	if b.Held != 0 {
		hand = words.Of("game.holding", "disk", b.Position.Top(b.Held))
	}
	tally := words.Of("game.moves", "count", b.Moves)
	if par := b.Puzzle.Par; par != nil {
		tally = words.Of("game.movesAndPar", "count", b.Moves, "par", *par)
	}
	return joined(ctx, readPosition(ctx, b.Position, b.Puzzle.Rods), hand.In(ctx), tally.In(ctx))
}

// Advise says the hint, if the board has one.
func (b Board) Advise(ctx context.Context) string {
	h := b.Hint
	if h == nil {
		return ""
	}
	var putBack, undo words.Phrase
	if b.Held != 0 && b.Held != h.Move.From {
		putBack = words.Of("play.putBack", "disk", b.Position.Top(b.Held))
	}
	if h.Undos > 0 {
		undo = words.Of("hint.orUndo", "count", h.Undos, "left", h.AfterUndos)
	}
	move := words.Of("hint.move", "disk", b.Position.Top(h.Move.From), "from", h.Move.From, "to", h.Move.To)
	if !b.Puzzle.Policy.Par {
		return paragraph(ctx, putBack, move)
	}
	return paragraph(ctx, putBack, move, toGo(h.Remaining), undo)
}

func toGo(moves int) words.Phrase {
	if moves == 0 {
		return words.Of("play.solved")
	}
	return words.Of("hint.toGo", "count", moves)
}

func (o Outcome) announce(ctx context.Context) string {
	if !o.Policy.Stars {
		verdict, tally := o.verdict()
		return paragraph(ctx, verdict, tally)
	}
	victory := words.Of("game.victory", "moves", words.Of("game.moves", "count", o.Moves), "par", o.Par,
		"time", words.Duration(o.Ms), "stars", words.Of("game.stars", "count", o.stars()))
	if !o.Policy.Score {
		return victory.In(ctx)
	}
	return paragraph(ctx, victory, words.Of("game.score", "score", o.Score))
}
