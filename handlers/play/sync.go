package play

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
)

// The sync protocol's reply headers. Cached pages of every release read them.
const (
	ackHeader    = "Hanoi-Ack"
	ownerHeader  = "Hanoi-Owner"
	endedHeader  = "Hanoi-Ended"
	puzzleHeader = "Hanoi-Puzzle"
)

// sync takes the inputs that a page's script sends, and answers with the board.
func (s *handler) sync(c echo.Context) error {
	upload, err := readUpload(c)
	if err != nil {
		return err
	}
	if err := s.admit(c); err != nil {
		return err
	}
	live, err := s.Play.Sync(c.Request().Context(), web.VisitorOf(c).Session, upload)
	if wrong, ok := errors.AsType[play.WrongOwnerError](err); ok {
		c.Response().Header().Set(ownerHeader, wrong.Owner)
	} else if errors.Is(err, play.ErrTaskDeleted) {
		c.Response().Header().Set(puzzleHeader, play.Gone)
	}
	if err != nil {
		return err
	}
	board, err := s.boardView(c, live)
	if err != nil {
		return err
	}
	acknowledge(c.Response().Header(), upload, live)
	return web.Render(c, http.StatusOK, pages.BoardFragment(board))
}

func acknowledge(header http.Header, upload play.Upload, live *play.LiveGame) {
	header.Set(ackHeader, upload.ID+" "+strconv.Itoa(len(live.Stored.Log)))
	if live.Stored.Ended {
		header.Set(endedHeader, "1")
	}
	if upload.Owner == play.Guest && live.Stored.PlayerID != 0 {
		header.Set(ownerHeader, live.Owner())
	}
}

func readUpload(c echo.Context) (u play.Upload, err error) {
	u = play.Upload{
		Inputs: c.FormValue("inputs"), Replaces: c.FormValue("replaces"), CopyOf: c.FormValue("copy-of"),
		Ended: c.FormValue("ended") == "1", Assisted: c.FormValue("assisted") == "1",
	}
	if u.GameRef, err = web.GameRef(c); err != nil {
		return u, err
	}
	age := func(field string) int64 {
		ms, bad := strconv.ParseInt(cmp.Or(c.FormValue(field), "0"), 10, 64)
		if bad != nil {
			err = problem.New(problem.Invalid, "sync.badAge")
		}
		return ms
	}
	if u.Age, u.HintAge = age("age"), age("hint-age"); c.FormValue("restart-age") != "" {
		u.RestartAge = new(age("restart-age"))
	}
	if err == nil {
		u.Times, err = play.ParseTimes(c.FormValue("times"))
	}
	return u, err
}
