package class

import (
	"encoding/csv"
	"fmt"
	"strconv"

	"github.com/hanoi/hanoi/handlers/web"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/class"
)

// exportClass has a row for each pupil, as a mark book does, and leaves their codes out.
func (s *handler) exportClass(c echo.Context, t class.Teacher) error {
	roster, err := t.Roster(c.Request().Context())
	if err != nil {
		return err
	}
	headings := []string{"name"}
	for _, task := range roster.Tasks {
		for _, figure := range []string{"state", "moves", "seconds", "won_with_hints", "tries", "tries_with_hints"} {
			headings = append(headings, fmt.Sprintf("task %d (%s) %s", task.Place, task.Puzzle.Title, figure))
		}
	}
	return s.ExportTable(c, "hanoi-class.csv", headings, func(w *csv.Writer) error {
		for _, row := range roster.Rows {
			record := []string{web.AsSpreadsheetText(row.Pupil.Name)}
			for _, cell := range row.Cells {
				record = append(record, exportedCell(cell)...)
			}
			if err := w.Write(record); err != nil {
				return err
			}
		}
		return nil
	})
}

// exportedCell has figures only for a win, since those of half a game would spoil a column's mean and minimum.
func exportedCell(c class.Cell) []string {
	var moves, seconds, assisted string
	if c.State == class.Done {
		moves, seconds, assisted = strconv.Itoa(c.Moves), strconv.FormatInt(c.Ms/1000, 10), strconv.FormatBool(c.Assisted)
	}
	return []string{string(c.State), moves, seconds, assisted, strconv.Itoa(c.Tries), strconv.Itoa(c.HintedTries)}
}
