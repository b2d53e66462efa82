package handlers

import (
	"cmp"
	"errors"
	"io/fs"
	"net/http"
	"path"
	"strconv"
	"strings"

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
	for _, game := range []string{"play", "daily", "shell"} {
		scripts[game] = append(scripts[game], "vendor/htmx.js") // the first input needs it
	}
	return scripts
}

// asset refuses another release's hash: serving this release's file under it would mix the two.
func (s *server) asset(c echo.Context) error {
	if c.Param("hash") != s.assets.Hash {
		return echo.ErrNotFound
	}
	return s.sendFile(c, c.Param("*"), "max-age=31536000, immutable")
}

func (s *server) favicon(c echo.Context) error {
	return s.sendFile(c, "icons/any-192.png", "max-age=86400")
}

func (s *server) sendFile(c echo.Context, name, caching string) error {
	file, err := s.assets.File(name)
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
	return c.JSON(http.StatusOK, map[string]any{
		"id": "/", "name": cmp.Or(s.SiteName, "Tower of Hanoi"), "short_name": cmp.Or(s.SiteName, "Hanoi"), "start_url": "/", "display": "standalone",
		"background_color": "#f8f4ec", "theme_color": "#f8f4ec", "icons": icons,
	})
}
