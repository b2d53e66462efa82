package handlers

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

type exportedGame struct {
	Puzzle      string    `json:"puzzle"`
	FinishedAt  time.Time `json:"finished_at"`
	Moves       int       `json:"moves"`
	Par         int       `json:"par"`
	Ms          int64     `json:"ms"`
	Score       int       `json:"score"`
	Stars       int       `json:"stars"`
	ServerTimed bool      `json:"server_timed"`
	Unranked    string    `json:"unranked"`
	Review      string    `json:"review"`
	Log         string    `json:"log"`
	Times       []int64   `json:"times"`
}

// exportOrExplain refuses a guest with no games, who is most likely a player whose sign-in has ended.
// After a redirect, a download would save the sign-in page as the file.
func (s *server) exportOrExplain(export echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visitorOf(c).PlayerID != 0 {
			return export(c)
		}
		if games, _, err := s.Play.History(c.Request().Context(), visitorOf(c).Session, ""); err != nil {
			return err
		} else if len(games) > 0 {
			return export(c)
		}
		way := views.Link{Text: say(c, "signin.title"), Href: "/signin?next=%2Fme"}
		return s.showMessage(c, http.StatusForbidden, say(c, "failure.signIn"), say(c, "account.signInToExport"), way)
	}
}

// origin is how the site's addresses begin, for a link that is read outside a browser.
func (s *server) origin(c echo.Context) string {
	if s.PublicURL != nil {
		return s.PublicURL.String()
	}
	if s.cameByHTTPS(c.Request()) {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

// exported has 0 for a par that a class hides, as the columns are documented.
func exported(r play.Exported) exportedGame {
	g := exportedGame{
		Puzzle: r.Puzzle, FinishedAt: time.UnixMilli(r.WinMadeAt).UTC(), Moves: r.Moves, Ms: r.Ms,
		ServerTimed: r.ServerTimed, Unranked: string(r.Unranked), Review: paths.Review(r.ReplayID), Log: r.Log, Times: r.Times,
	}
	if r.ShowsPar {
		g.Par, g.Score, g.Stars = r.Par, r.Score, game.Stars(r.Moves, r.Par)
	}
	return g
}

// A download is a reply of any length. The server's time limit is for each part of it, and not the whole.
type download struct{ *echo.Response }

func (d download) Write(part []byte) (int, error) {
	_ = http.NewResponseController(d.Response).SetWriteDeadline(time.Now().Add(time.Minute)) // without one, there is none to move
	return d.Response.Write(part)
}

// export streams a file, since a player may have any number of games.
func (s *server) export(c echo.Context, filename, contentType string, write func(*bufio.Writer) error) error {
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

func (s *server) exportTable(c echo.Context, filename string, headings []string, writeRows func(*csv.Writer) error) error {
	return s.export(c, filename, "text/csv; charset=utf-8", func(file *bufio.Writer) error {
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

// exportCSV leaves the log out: a spreadsheet would round it as a number.
func (s *server) exportCSV(c echo.Context) error {
	name, origin := asSpreadsheetText(visitorOf(c).PlayerName), s.origin(c)
	headings := []string{"name", "puzzle", "finished_at", "moves", "par", "ms", "score", "stars", "server_timed", "unranked", "review"}
	return s.exportTable(c, "hanoi-games.csv", headings, func(w *csv.Writer) error {
		return s.Play.EachResult(c.Request().Context(), visitorOf(c).Session, func(r play.Exported) error {
			g := exported(r)
			return w.Write([]string{
				name, g.Puzzle, g.FinishedAt.Format(time.RFC3339), strconv.Itoa(g.Moves), strconv.Itoa(g.Par), strconv.FormatInt(g.Ms, 10),
				strconv.Itoa(g.Score), strconv.Itoa(g.Stars), strconv.FormatBool(g.ServerTimed), g.Unranked, origin + g.Review,
			})
		})
	})
}

// A spreadsheet set to semicolons starts a new cell at one, even inside a name.
var formulaStart = regexp.MustCompile(`(^|;)(\s*"*[=+\-@])`)

// asSpreadsheetText stops a spreadsheet from running a name as a formula.
func asSpreadsheetText(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }

func (s *server) exportJSON(c echo.Context) error {
	var createdAt any // null for a guest
	if visitorOf(c).PlayerID != 0 {
		player, err := s.Accounts.Player(c.Request().Context(), visitorOf(c))
		if err != nil {
			return err
		}
		createdAt = time.UnixMilli(player.CreatedAt).UTC().Format(time.RFC3339)
	}
	head, err := json.Marshal(struct {
		Name      string `json:"name"`
		CreatedAt any    `json:"created_at"`
	}{visitorOf(c).PlayerName, createdAt})
	if err != nil {
		return err
	}
	return s.export(c, "hanoi-games.json", "application/json", func(w *bufio.Writer) error {
		// The writer keeps its first error, for the next game or the flush to return.
		fmt.Fprintf(w, `%s,"games":[`, bytes.TrimSuffix(head, []byte("}")))
		add := jsonList(w)
		err := s.Play.EachGame(c.Request().Context(), visitorOf(c).Session, func(r play.Exported) error { return add(exported(r)) })
		if err != nil {
			return err
		}
		fmt.Fprint(w, `],"classes":[`)
		if err := s.writeClasses(c, w); err != nil {
			return err
		}
		_, err = w.WriteString("]}\n")
		return err
	})
}

// jsonList returns a way to write the items of a list one by one.
func jsonList(w *bufio.Writer) func(item any) error {
	separator, encoder := "", json.NewEncoder(w)
	return func(item any) error {
		fmt.Fprint(w, separator)
		separator = ","
		return encoder.Encode(item)
	}
}
