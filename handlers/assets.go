package handlers

import (
	"cmp"
	"encoding/json"
	"errors"
	"io/fs"
	"net/http"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/static"
)

func (s *server) assetURL(name string) string { return "/static/" + s.assets.Hash + "/" + name }

// asset answers for this release alone: its file under another's hash would mix the two.
func (s *server) asset(c echo.Context) error {
	if c.Param("hash") != s.assets.Hash {
		return echo.ErrNotFound
	}
	return sendFile(c, s.assets, c.Param("*"), "max-age=31536000, immutable")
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
	if accepts(c, "gzip") {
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
