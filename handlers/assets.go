package handlers

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/static"
)

func (s *server) assetURL(name string) string { return "/static/" + s.assets.Hash + "/" + name }

// entryScripts lists what a page loads, by the name of its script in static/js.
func entryScripts(assets *static.Assets) map[string][]string {
	scripts := map[string][]string{}
	for _, name := range assets.Names {
		if folder, file := path.Split(name); folder == "js/" {
			scripts[strings.TrimSuffix(file, ".js")] = []string{name}
		}
	}
	for _, game := range []string{"play", "speedplay", "daily", "lesson", "task", "shell"} {
		scripts[game] = append(scripts[game], "vendor/htmx.js") // which marks the page as having a game
	}
	return scripts
}

const forever = "max-age=31536000, immutable"

// assetHash leaves out the number that a page adds to the hash when it tries again.
func assetHash(c echo.Context) string {
	hash, _, _ := strings.Cut(c.Param("hash"), "-")
	return hash
}

// ownAssets answers for this release, and passes any other on: serving this
// release's file under another's hash would mix the two.
func (s *server) ownAssets(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if assetHash(c) != s.assets.Hash {
			return next(c)
		}
		return sendFile(c, s.assets, c.Param("*"), forever)
	}
}

func (s *server) favicon(c echo.Context) error {
	return sendFile(c, s.assets, "icons/any-192.png", "max-age=86400")
}

// touchIcon is where iOS looks by itself, which spares every page a link to it.
func (s *server) touchIcon(c echo.Context) error {
	return sendFile(c, s.assets, "icons/maskable-192.png", "max-age=86400")
}

func sendFile(c echo.Context, assets *static.Assets, name, caching string) error {
	file, err := assets.File(name)
	if errors.Is(err, fs.ErrNotExist) {
		return echo.ErrNotFound
	}
	if err != nil {
		return err
	}
	header, body := c.Response().Header(), file.Plain
	header.Set("Cache-Control", caching)
	switch {
	case accepts(c, "br"):
		header.Set("Content-Encoding", "br")
		body = file.Brotli
	case accepts(c, "gzip"):
		header.Set("Content-Encoding", "gzip")
		body = file.Gzip
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	return c.Blob(http.StatusOK, file.ContentType, body)
}

func (s *server) manifest(c echo.Context) error {
	var icons []map[string]string
	for _, purpose := range []string{"any", "maskable"} {
		for _, size := range []string{"192", "512"} {
			icons = append(icons, map[string]string{
				"src": s.assetURL("icons/" + purpose + "-" + size + ".png"), "sizes": size + "x" + size, "type": "image/png", "purpose": purpose,
			})
		}
	}
	c.Response().Header().Set("Content-Type", "application/manifest+json")
	manifest, err := json.Marshal(map[string]any{
		"id": "/", "name": cmp.Or(s.SiteName, say(c, "site.name")), "short_name": cmp.Or(s.SiteName, say(c, "site.brand")),
		"lang": languageOf(c).Code, "dir": languageOf(c).Dir(), "start_url": "/", "display": "standalone",
		"background_color": "#faf5ea", "theme_color": "#faf5ea", "icons": icons,
	})
	return render(c, http.StatusOK, gzippedIfAccepted(c, templ.Raw(string(manifest), err), gzippers))
}
