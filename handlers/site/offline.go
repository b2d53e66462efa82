package site

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/hanoi/hanoi/handlers/play"
	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/site"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/words"
)

// A cachedPage is an anonymous page that the worker keeps, from /offline/NAME.
type cachedPage struct {
	Name    string `json:"name"`
	Paths   string `json:"paths"` // a regular expression, for a path in lower case with no slash at its end
	content func(context.Context, *web.Site) templ.Component
}

// The first of cachedPages that matches a path stands in for it.
var cachedPages = []cachedPage{
	{"guide", `^/guide$`, offlineGuide},
	{"towers", `^/towers$`, play.OfflineTowers},
	{"learn", `^/learn$`, play.OfflineLearn},

	{"shell", ``, play.OfflineGame},
}

func offlineGuide(ctx context.Context, s *web.Site) templ.Component {
	page := s.AnonymousPage(words.Say(ctx, "site.guide"), words.Say(ctx, "guide.summary"))
	page.Cached = true
	return pages.GuidePage(page, web.LevelViews(ctx))
}

// IdentifyRelease returns an id that changes whenever the pages that the worker
// keeps do. They name the assets' hash, so it covers those too.
func IdentifyRelease(s *web.Site) (string, error) {
	ctx, hash := context.Background(), sha256.New()
	hash.Write(words.Digest()) // for the pages in every other language
	for _, page := range cachedPages {
		if err := page.content(ctx, s).Render(ctx, hash); err != nil {
			return "", err
		}
	}
	return hex.EncodeToString(hash.Sum(nil)[:5]), nil
}

func (s *handler) offlinePage(c echo.Context) error {
	if c.QueryParam("release") == s.Release && web.LinkedLanguage(c) != nil {
		c.Response().Before(func() {
			c.Response().Header().Set("Cache-Control", "private, max-age=2592000")
			c.Response().Header().Set("Vary", "Accept-Encoding")
		})
	}
	for _, page := range cachedPages {
		if page.Name == c.Param("page") {
			return web.RenderPage(c, http.StatusOK, page.content(c.Request().Context(), s.Site))
		}
	}
	return echo.ErrNotFound
}

func (s *handler) serviceWorker(c echo.Context) error {
	worker, err := s.Assets.File("sw.js")
	if err != nil {
		return err
	}
	var assets []string
	for _, name := range s.Assets.ForPages {
		assets = append(assets, s.AssetURL(name))
	}
	release, err := json.Marshal(map[string]any{"id": s.Release, "assets": assets, "pages": cachedPages})
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, worker.ContentType, fmt.Appendf(nil, "const RELEASE=%s;%s", release, worker.Plain))
}
