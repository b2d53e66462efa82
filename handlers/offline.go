package handlers

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// releaseHeader is on every reply, which lets a page tell this server from a Wi-Fi login page.
const releaseHeader = "Hanoi-Release"

// An offlineKit is the anonymous pages that the service worker keeps.
type offlineKit struct {
	pages   map[string]templ.Component
	release string // changes whenever those pages or any asset does
}

func (s *server) packOfflineKit() (offlineKit, error) {
	// The shell's board is the largest that any puzzle needs. Its script trims it.
	shell := views.Play{
		Page:   s.anonymousPage("Offline", "The Tower of Hanoi, with no connection."),
		Board:  views.Board{Rods: 5, Position: game.Tower(game.SolverDisks(3), 1), Log: &views.Log{}, Next: views.Link{Text: "Daily puzzle", Href: "/daily"}},
		Puzzle: levelViews(context.Background())[0], Levels: levelViews(context.Background()),
		Timer: timerSwitch, Shortcuts: shortcutsSwitch, ShowDistance: distanceSwitch, Sound: soundSwitch, Vibration: vibrationSwitch,
	}
	shell.Scripts, shell.Stylesheet, shell.Cached = s.scripts["shell"], "css/game.css", true
	guide := s.anonymousPage(words.Of("site.guide").String(), words.Of("guide.summary").String())
	guide.Cached = true
	kit := offlineKit{pages: map[string]templ.Component{
		"shell": views.ShellPage(shell),
		"guide": views.GuidePage(guide, shell.Levels),
	}}
	hash := sha256.New() // the pages name the assets' hash, so this covers those too
	err := templ.Join(kit.pages["shell"], kit.pages["guide"]).Render(context.Background(), hash)
	kit.release = hex.EncodeToString(hash.Sum(nil)[:5])
	return kit, err
}

func (s *server) offlinePage(c echo.Context) error {
	page, ok := s.offline.pages[c.Param("page")]
	if !ok {
		return echo.ErrNotFound
	}
	return renderPage(c, http.StatusOK, page)
}

func (s *server) serviceWorker(c echo.Context) error {
	worker, err := s.assets.File("sw.js")
	if err != nil {
		return err
	}
	var assets []string
	for _, name := range slices.Sorted(maps.Keys(s.assets.Texts())) {
		assets = append(assets, s.assetURL(name))
	}
	release, err := json.Marshal(map[string]any{"id": s.offline.release, "assets": assets})
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, worker.ContentType, fmt.Appendf(nil, "const RELEASE=%s;%s", release, worker.Plain))
}
