package views

import (
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"

	"github.com/hanoi/hanoi/internal/words"
)

// A Cell is one pupil's work on one task.
type Cell struct {
	State, Stuck       string // as package class names them
	Moves              int
	Ms                 int64
	Tries, HintedTries int
	Assisted           bool
	ReplayID           string // once it is done
}

func isStuck(c Cell) bool { return c.Stuck != "" }

func (c Cell) progress(ctx context.Context) string {
	progress := words.Of("roster.state."+c.State, "count", c.Moves)
	if c.State == "done" && c.Assisted {
		return say(ctx, "roster.withHints", "progress", progress)
	}
	return progress.In(ctx)
}

func (c Cell) tries(ctx context.Context) string {
	if c.HintedTries == 0 {
		return say(ctx, "roster.tries", "count", c.Tries)
	}
	return say(ctx, "roster.hintedTries", "count", c.Tries, "hinted", c.HintedTries)
}

func (c Cell) replay(row RosterRow, task Task) string {
	if c.ReplayID != "" {
		return "/games/" + c.ReplayID
	}
	return row.Href + "/tasks/" + task.ID + "?go=end"
}

// A cellWriter writes a roster's cells without templ, which takes six times as
// long over ten thousand. They have few different sentences, so it words each once.
type cellWriter struct {
	tasks     []Task
	sentences map[Cell][2]string // escaped, by a cell without its time and replay
	clocks    map[int64]string   // by second
	markup    []byte
}

func newCellWriter(tasks []Task) *cellWriter {
	return &cellWriter{tasks: tasks, sentences: map[Cell][2]string{}, clocks: map[int64]string{}}
}

func (w *cellWriter) row(row RosterRow) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, out io.Writer) error {
		w.markup = w.markup[:0]
		for i, c := range row.Cells {
			w.cell(ctx, c, c.replay(row, w.tasks[i]))
		}
		_, err := out.Write(w.markup)
		return err
	})
}

func (w *cellWriter) cell(ctx context.Context, c Cell, replay string) {
	key, second := Cell{State: c.State, Moves: c.Moves, Tries: c.Tries, HintedTries: c.HintedTries, Assisted: c.Assisted}, c.Ms/1000
	said, known := w.sentences[key]
	if !known {
		said = [2]string{templ.EscapeString(c.progress(ctx)), templ.EscapeString(c.tries(ctx))}
		w.sentences[key] = said
	}
	w.add(`<td data-state="`, c.State, `" data-moves="`, strconv.Itoa(c.Moves), `"`)
	if c.State == "waiting" {
		w.add(`>`, said[0], `</td>`)
		return
	}
	if w.clocks[second] == "" {
		w.clocks[second] = clock(c.Ms)
	}
	if isStuck(c) {
		w.add(` data-stuck`)
	}
	w.add(`><a href="`, templ.EscapeString(replay), `">`, said[0], `</a> <small>`, w.clocks[second], ` · `, said[1], `</small>`)
	if isStuck(c) {
		w.add(` <b>`, templ.EscapeString(say(ctx, "roster.stuck."+c.Stuck)), `</b>`)
	}
	w.add(`</td>`)
}

func (w *cellWriter) add(pieces ...string) {
	for _, piece := range pieces {
		w.markup = append(w.markup, piece...)
	}
}
