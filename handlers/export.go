package handlers

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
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

// exportOrExplain refuses a guest. After a redirect, a download would save the sign-in page as the file.
func (s *server) exportOrExplain(export echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if visitorOf(c).PlayerID != 0 {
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
	if c.Scheme() == "https" {
		return "https://" + c.Request().Host
	}
	return "http://" + c.Request().Host
}

// export streams a player's games, since there may be any number.
func (s *server) export(c echo.Context, extension, contentType string, write func(exportedGame) error, begin, end func() error) error {
	header := c.Response().Header()
	header.Set("Content-Type", contentType)
	header.Set("Content-Disposition", `attachment; filename="hanoi-games.`+extension+`"`)
	err := begin()
	if err == nil {
		err = s.Play.EachGame(c.Request().Context(), visitorOf(c).PlayerID, func(g play.StoredGame, times []int64) error {
			return write(exportedGame{
				Puzzle: g.Puzzle, FinishedAt: time.UnixMilli(g.WinMadeAt).UTC(), Moves: g.Moves, Par: g.Par, Ms: g.Ms,
				Score: g.Score, Stars: game.Stars(g.Moves, g.Par), ServerTimed: g.ServerTimed, Unranked: string(g.Unranked),
				Review: outcomeView(g.Result).Review, Log: g.Log, Times: times,
			})
		})
	}
	if err != nil {
		s.Log.Error("export cut short", "error", err)
		panic(http.ErrAbortHandler) // a broken download is better than a file that looks whole
	}
	return end()
}

// exportCSV leaves the log out: a spreadsheet would round it as a number.
func (s *server) exportCSV(c echo.Context) error {
	w, name := csv.NewWriter(c.Response()), asSpreadsheetText(visitorOf(c).PlayerName)
	w.UseCRLF = true
	origin := s.origin(c)
	begin := func() error {
		// Without the byte order mark, Excel garbles any name outside ASCII.
		return w.Write([]string{"\ufeffname", "puzzle", "finished_at", "moves", "par", "ms", "score", "stars", "server_timed", "unranked", "review"})
	}
	write := func(g exportedGame) error {
		return w.Write([]string{
			name, g.Puzzle, g.FinishedAt.Format(time.RFC3339), strconv.Itoa(g.Moves), strconv.Itoa(g.Par), strconv.FormatInt(g.Ms, 10),
			strconv.Itoa(g.Score), strconv.Itoa(g.Stars), strconv.FormatBool(g.ServerTimed), g.Unranked, origin + g.Review,
		})
	}
	return s.export(c, "csv", "text/csv; charset=utf-8", write, begin, func() error { w.Flush(); return w.Error() })
}

// A spreadsheet set to semicolons starts a new cell at one, even inside a name.
var formulaStart = regexp.MustCompile(`(^|;)(\s*"*[=+\-@])`)

// asSpreadsheetText stops a spreadsheet from running a name as a formula.
func asSpreadsheetText(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }

func (s *server) exportJSON(c echo.Context) error {
	player, err := s.Accounts.Player(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	name, err := json.Marshal(player.Name)
	if err != nil {
		return err
	}
	w, separator := c.Response(), ""
	text := func(text string) error { _, err := io.WriteString(w, text); return err }
	begin := func() error {
		return text(fmt.Sprintf(`{"name":%s,"created_at":%q,"games":[`, name, time.UnixMilli(player.CreatedAt).UTC().Format(time.RFC3339)))
	}
	write := func(g exportedGame) error {
		if err := text(separator); err != nil {
			return err
		}
		separator = ","
		return json.NewEncoder(w).Encode(g)
	}
	return s.export(c, "json", "application/json", write, begin, func() error { return text("]}\n") })
}
