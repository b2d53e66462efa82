package handlers

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/card"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

// unfurling is for a replay's page, whose picture stands under its address.
func (s *server) unfurling(c echo.Context, title string) views.Unfurling {
	address := s.origin(c) + "/games/" + c.Param("id")
	return views.Unfurling{Title: title, URL: address, Image: address + "/card.png"}
}

// unfurlReview leaves an open daily's figures out even for one who may see them: a phone's sheet sends the tags on.
func (s *server) unfurlReview(c echo.Context, page *views.Page, review play.Review) {
	title := say(c, "share.titleOfGuest", "puzzle", review.Puzzle.Title)
	if review.PlayerName != "" {
		title = say(c, "share.title", "name", review.PlayerName, "puzzle", review.Puzzle.Title)
	}
	page.Unfurling = s.unfurling(c, title)
	if p := s.Play.PreviewOf(review.Puzzle, review.Result); p.Locked {
		page.Description = say(c, "share.locked")
	} else if p.Puzzle.Lesson == nil {
		stars := words.Of("game.stars", "count", game.Stars(p.Moves, p.Par))
		page.Description = say(c, "share.figures", "stars", stars, "count", p.Moves, "par", p.Par, "time", views.Stopwatch(p.Ms))
	}
}

// siteCard is the picture of every page that has none of its own.
func (s *server) siteCard(c echo.Context) error {
	return s.sendCard(c, card.Card{Title: say(c, "card.invitation"), Rods: 3, Position: game.Tower(5, 1)})
}

// gameCard is the same for everyone, even a locked daily's own player, since shared caches keep it.
func (s *server) gameCard(c echo.Context) error {
	ctx := c.Request().Context()
	preview, err := s.Play.Preview(ctx, c.Param("id"))
	if err != nil {
		return err
	}
	picture := card.Card{Title: preview.Puzzle.Title.In(ctx), Rods: 3}
	if !preview.Locked {
		picture.Rods, picture.Position = preview.Puzzle.Rods, preview.Puzzle.Start
	}
	if !preview.Locked && preview.Puzzle.Lesson == nil {
		picture.Stars = game.Stars(preview.Moves, preview.Par)
		picture.Moves = card.Figure{Value: words.From(ctx).Number(int64(preview.Moves)), Label: say(c, "card.moves", "count", preview.Moves, "par", preview.Par)}
		picture.Time = card.Figure{Value: views.Stopwatch(preview.Ms), Label: say(c, "card.time")}
	}
	return s.sendCard(c, picture)
}

// sendCard lets caches keep a picture for five minutes, which is as long as it can outlive
// its replay. After that they ask again, and an unchanged one is not drawn again.
func (s *server) sendCard(c echo.Context, picture card.Card) error {
	picture.Brand = say(c, "site.name")
	tag := fmt.Sprintf(`"%.10x"`, sha256.Sum256(fmt.Append(nil, s.release, picture)))
	cache := func() {
		c.Response().Header().Set("Cache-Control", "public, max-age=300")
		c.Response().Header().Set("ETag", tag)
		c.Response().Header().Set("Vary", "Accept-Language")
	}
	if strings.Contains(c.Request().Header.Get("If-None-Match"), tag) {
		cache()
		return c.NoContent(http.StatusNotModified)
	}
	file, err := picture.PNG(c.Request().Context())
	if errors.Is(err, context.Canceled) {
		return nil // the visitor has gone
	}
	if err != nil {
		return err
	}
	cache()
	c.Response().Header().Set("Content-Length", strconv.Itoa(len(file)))
	return c.Blob(http.StatusOK, "image/png", file)
}
