package handlers

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// The sync protocol's reply headers. Cached pages of every release read them.
const (
	ackHeader     = "Hanoi-Ack"
	refusalHeader = "Hanoi-Refusal"
)

// sync takes the inputs that a page's script sends, and answers with the board.
func (s *server) sync(c echo.Context) error {
	upload, err := readUpload(c)
	if err != nil {
		return err
	}
	if err := s.admit(c); err != nil {
		return err
	}
	live, err := s.Play.Sync(c.Request().Context(), visitorOf(c).Session, upload)
	if err != nil {
		return err
	}
	board, err := boardView(c.Request().Context(), live)
	if err != nil {
		return err
	}
	c.Response().Header().Set(ackHeader, upload.ID+" "+strconv.Itoa(len(live.Stored.Log)))
	return render(c, http.StatusOK, views.BoardFragment(board))
}

func readUpload(c echo.Context) (u play.Upload, err error) {
	u = play.Upload{
		Inputs: c.FormValue("inputs"), Replaces: c.FormValue("replaces"),
		Assisted: c.FormValue("assisted") == "1", Hint: c.FormValue("hint") == "1",
	}
	if u.GameRef, err = gameRef(c); err != nil {
		return u, err
	}
	if u.Age, err = strconv.ParseInt(cmp.Or(c.FormValue("age"), "0"), 10, 64); err != nil {
		return u, problem.Unkeyed(problem.Invalid, "A game's age must be whole milliseconds.")
	}
	u.Times, err = play.ParseTimes(c.FormValue("times"))
	return u, err
}
