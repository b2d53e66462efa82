package handlers

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// releaseHeader is on every reply, which lets a page tell this server from a Wi-Fi login page.
const releaseHeader = "Hanoi-Release"

// A cachedPage is an anonymous page that the worker keeps, from /offline/NAME.
type cachedPage struct {
	Name    string `json:"name"`
	Paths   string `json:"paths"` // a regular expression, for a path in lower case with no slash at its end
	content func(*server, context.Context) templ.Component
}

// The first of cachedPages that matches a path stands in for it.
var cachedPages = []cachedPage{
	{"guide", `^/guide$`, (*server).offlineGuide},
	{"towers", `^/towers$`, (*server).offlineTowers},
	{"learn", `^/learn$`, (*server).offlineLearn},

	{"shell", ``, (*server).offlineGame},
}

func (s *server) offlineGuide(ctx context.Context) templ.Component {
	page := s.anonymousPage(words.Say(ctx, "site.guide"), words.Say(ctx, "guide.summary"))
	page.Cached = true
	return views.GuidePage(page, levelViews(ctx))
}

// identifyRelease returns an id that changes whenever the pages that the worker
// keeps do. They name the assets' hash, so it covers those too.
func (s *server) identifyRelease() (string, error) {
	ctx, hash := context.Background(), sha256.New()
	hash.Write(words.Digest()) // for the pages in every other language
	for _, page := range cachedPages {
		if err := page.content(s, ctx).Render(ctx, hash); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:5]), nil
}

// guestBoard is an address of the shell that the browser's own cache may keep, since on plain http there is no worker.
func (s *server) guestBoard(c echo.Context) string {
	return paths.With("/offline/shell", url.Values{"release": {s.release}, languageParam: {languageOf(c).Code}})
}

func (s *server) offlinePage(c echo.Context) error {
	if c.QueryParam("release") == s.release && linkedLanguage(c) != nil {
		c.Response().Before(func() {
			c.Response().Header().Set("Cache-Control", "private, max-age=2592000")
			c.Response().Header().Set("Vary", "Accept-Encoding")
		})
	}
	for _, page := range cachedPages {
		if page.Name == c.Param("page") {
			return renderPage(c, http.StatusOK, page.content(s, c.Request().Context()))
		}
	}
	return echo.ErrNotFound
}

func (s *server) serviceWorker(c echo.Context) error {
	worker, err := s.assets.File("sw.js")
	if err != nil {
		return err
	}
	var assets []string
	for _, name := range s.assets.ForPages {
		assets = append(assets, s.assetURL(name))
	}
	release, err := json.Marshal(map[string]any{"id": s.release, "assets": assets, "pages": cachedPages})
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, worker.ContentType, fmt.Appendf(nil, "const RELEASE=%s;%s", release, worker.Plain))
}
