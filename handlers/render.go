package handlers

import (
	"compress/gzip"
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"io"
	"net/http"
	"strconv"
	"sync"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/account"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/static"
	"github.com/hanoi/hanoi/views"
)

const noticeKey = "notice"

var contentSecurityPolicy = "default-src 'self'; script-src 'self' " + hashSource(static.EarlyKeys) + "; style-src 'self' " + hashSource(static.GameStyles) +
	"; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'"

func hashSource(inline string) string {
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// anonymousPage is a frame that holds nothing about any visitor.
func (s *server) anonymousPage(title, description string) views.Page {
	return views.Page{
		Title: title, Description: description, SiteName: s.SiteName,
		Assets:      s.assetURL(""),
		Script:      "site",
		Leaderboard: "/leaderboard/easy",
	}
}

func (s *server) page(c echo.Context, title, description string) views.Page {
	page := s.anonymousPage(title, description)
	page.Languages = views.Languages{Back: referringAddress(c), Chosen: chosenLanguage(c) != nil || linkedLanguage(c) != nil}
	if r := c.Request(); r.Method != http.MethodPost {
		page.Languages.Back = withoutLanguage(localAddress(r.URL.RequestURI()))
		s.locate(c, &page, page.Languages.Back)
	}
	if sessionOf(c) != nil {
		visitor := visitorOf(c)
		page.Owner, page.PlayerName, page.Moderates = play.OwnerTag(visitor.Session), visitor.PlayerName, visitor.Moderator
		if visitor.InClass {
			page.GuestBoard = s.guestBoard(c)
		}
		page.News = s.takeNews(c)
		if visitor.PupilOf != 0 {
			page.IsPupil, page.MyClass, page.IdleAfter = true, paths.Class(visitor.PupilOf), account.IdleAfter
		}
	}
	page.Unfurling.Image = s.origin(c) + "/card.png"
	page.Notice, _ = c.Get(noticeKey).(string)
	return page
}

// locate gives a page its address on this site.
func (s *server) locate(c echo.Context, page *views.Page, address string) {
	page.Here, page.Languages.Address = address, s.origin(c)+address
	if s.PublicURL == nil {
		return
	}
	page.Canonical = page.Languages.Address
	if language := linkedLanguage(c); language != nil {
		page.Canonical = withLanguage(page.Canonical, language)
	}
}

func renderPage(c echo.Context, status int, page templ.Component) error {
	return renderPageWith(c, status, page, gzippers)
}

// renderLongPage packs less tightly, and three times as fast. It is for a page that may be megabytes, and is asked for often.
func renderLongPage(c echo.Context, status int, page templ.Component) error {
	return renderPageWith(c, status, page, fastGzippers)
}

func renderPageWith(c echo.Context, status int, page templ.Component, gzippers *sync.Pool) error {
	header := c.Response().Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("Referrer-Policy", "same-origin") // no-referrer would break the CSRF check on plain http
	return render(c, status, gzippedIfAccepted(c, page, gzippers))
}

func gzippedIfAccepted(c echo.Context, content templ.Component, gzippers *sync.Pool) templ.Component {
	if !accepts(c, "gzip") {
		return content
	}
	c.Response().Header().Set("Content-Encoding", "gzip")
	return gzipped(content, gzippers)
}

var gzippers, fastGzippers = gzipperPool(gzip.DefaultCompression), gzipperPool(gzip.BestSpeed)

func gzipperPool(level int) *sync.Pool {
	return &sync.Pool{New: func() any {
		gzipper, _ := gzip.NewWriterLevel(nil, level) // fails only for a level that there is not
		return gzipper
	}}
}

// gzipped holds a compressor's megabyte only while rendering. Middleware would
// hold one for every request that is waiting on the database or a password hash.
func gzipped(page templ.Component, gzippers *sync.Pool) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		gzipper := gzippers.Get().(*gzip.Writer)
		defer gzippers.Put(gzipper)
		gzipper.Reset(w)
		return errors.Join(page.Render(ctx, gzipper), gzipper.Close())
	})
}

// render uses a buffer, so that a failure never sends half a page.
func render(c echo.Context, status int, component templ.Component) error {
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	if err := component.Render(c.Request().Context(), buffer); err != nil {
		return err
	}
	declareLanguage(c)
	c.Response().Header().Set("Content-Length", strconv.Itoa(buffer.Len()))
	return c.HTMLBlob(status, buffer.Bytes())
}

func seeOther(c echo.Context, address string) error { return c.Redirect(http.StatusSeeOther, address) }
