package web

import (
	"bufio"
	"encoding/csv"
	"net/http"
	"regexp"
	"time"

	"github.com/labstack/echo/v4"
)

// A download is a reply of any length. The server's time limit is for each part of it, and not the whole.
type download struct{ *echo.Response }

func (d download) Write(part []byte) (int, error) {
	_ = http.NewResponseController(d.Response).SetWriteDeadline(time.Now().Add(time.Minute)) // without one, there is none to move
	return d.Response.Write(part)
}

// Export streams a file, since a player may have any number of games.
func (s *Site) Export(c echo.Context, filename, contentType string, write func(*bufio.Writer) error) error {
	header := c.Response().Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Disposition", `attachment; filename="`+filename+`"`)
	w := bufio.NewWriterSize(download{c.Response()}, 32<<10)
	if err := write(w); err != nil {
		s.Log.Error("export cut short", "error", err)
		panic(http.ErrAbortHandler) // a broken download is better than a file that looks whole
	}
	return w.Flush()
}

// ExportTable sends rows as a CSV file.
func (s *Site) ExportTable(c echo.Context, filename string, headings []string, writeRows func(*csv.Writer) error) error {
	return s.Export(c, filename, "text/csv; charset=utf-8", func(file *bufio.Writer) error {
		w := csv.NewWriter(file)
		defer w.Flush() // the file keeps any error
		w.UseCRLF = true
		headings[0] = "\ufeff" + headings[0] // without the byte order mark, Excel garbles any name outside ASCII
		if err := w.Write(headings); err != nil {
			return err
		}
		return writeRows(w)
	})
}

// A spreadsheet set to semicolons starts a new cell at one, even inside a name.
var formulaStart = regexp.MustCompile(`(^|;)(\s*"*[=+\-@])`)

// AsSpreadsheetText stops a spreadsheet from running a name as a formula.
func AsSpreadsheetText(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
