package play

import (
	"errors"
	"maps"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/handlers/web"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/views"
	pages "github.com/hanoi/hanoi/views/play"
)

func (s *handler) embed(c echo.Context) error { return s.WithSetup(c, s.showEmbedded) }

// showEmbedded keeps nothing. A plain form names the log's length as its offset, and is led to the address of the game after it.
func (s *handler) showEmbedded(c echo.Context, p puzzle.Puzzle) error {
	policy, err := embeddedPolicy(c)
	if err != nil {
		return err
	}
	live, err := play.Unstored(p, c.QueryParam("log"), policy.Hints && c.QueryParam("did") == didHint)
	if err != nil {
		return err
	}
	here := paths.With(paths.Setup(c.Path(), p.Puzzle), web.EmbedParams(c))
	view := s.embeddedView(c, live, policy, here)
	if !c.QueryParams().Has("offset") {
		view.Announcement = narrate(c, view, live)
		return web.RenderPage(c, http.StatusOK, pages.EmbeddedPage(view))
	}
	query, mistake := pressEmbedded(c, live)
	if mistake == nil {
		return web.SeeOther(c, paths.With(here, query)+"#"+query.Get("focus")) // another site's frame gets no autofocus
	}
	view.TypedIsWrong, view.Focus, view.Announcement = true, "move", web.Describe(c, mistake).Message.In(c.Request().Context())
	return web.RenderPage(c, http.StatusBadRequest, pages.EmbeddedPage(view))
}

func embeddedPolicy(c echo.Context) (puzzle.Policy, error) {
	var errs error
	isOn := func(name string) bool {
		switch strings.ToLower(strings.TrimSpace(c.QueryParam(name))) {
		case "0", "off", "no", "false":
			return false
		case "", "1", "on", "yes", "true":
		default:
			errs = errors.Join(errs, problem.New(problem.Invalid, "embed.badSwitch", "name", name))
		}
		return true
	}
	policy := puzzle.Policy{Hints: isOn("hints"), Par: isOn("par"), Clock: isOn("clock")}
	policy.Stars = policy.Par && policy.Clock
	return policy, errs
}

func (s *handler) embeddedView(c echo.Context, live *play.LiveGame, policy puzzle.Policy, here string) pages.Play {
	p, g := live.Puzzle, live.Game
	shown := web.PuzzleView(c.Request().Context(), p, policy)
	shown.Href, shown.Fresh, shown.Next = here, here, views.Link{}
	params := web.SetupParams(p)
	maps.Copy(params, web.EmbedParams(c))
	params.Set("log", live.Stored.Log)
	view := pages.Play{
		Page: s.Page(c, shown.Title, shown.Title), Modes: []pages.Mode{pages.EmbeddedMode(params)},
		Board: pages.Board{
			Puzzle: shown, Position: g.Position(), Held: g.Held(), Moves: g.Moves(), Hint: live.Hint, Log: &pages.Log{Inputs: live.Stored.Log}, Focus: c.QueryParam("focus"),
		},
	}
	view.Embeds = web.SetupAddress(c, "/practice", p)
	if g.Won() { // with no script there is no clock
		view.Result = &pages.Result{Outcome: views.Outcome{Policy: puzzle.Policy{Par: policy.Par}, Moves: g.Moves(), Par: p.Par}, IsUnstored: true}
	}
	return view
}

// pressEmbedded returns the query of the page after a press. Restart does not ask, since Back undoes it.
func pressEmbedded(c echo.Context, live *play.LiveGame) (url.Values, error) {
	press, command, focus, err := readPress(c, play.GameRef{}, live.Puzzle)
	if err != nil {
		return nil, err
	}
	if press.Hint = command == play.Hint; command == play.Undo {
		press.Input = string(game.Undo)
	}
	log, err := live.LogAfter(press)
	if command == play.Restart {
		log = ""
	}
	return url.Values{"log": {log}, "did": {string(command)}, "since": {strconv.Itoa(len(live.Stored.Log))}, "focus": {focus}}, err
}
