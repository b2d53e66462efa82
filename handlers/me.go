package handlers

import (
	"context"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/views"
)

func (s *server) me(c echo.Context) error {
	ctx, playerID := c.Request().Context(), visitorOf(c).PlayerID
	records, err := s.Play.Records(ctx, playerID)
	if err != nil {
		return err
	}
	charted, err := chartedRecord(records, c.QueryParam("level"))
	if err != nil {
		return err
	}
	history, older, err := s.Play.History(ctx, playerID, c.QueryParam("before"))
	if err != nil {
		return err
	}
	view := views.Me{Page: s.page(c, "Your record", "Your best games, averages and history."), Charted: charted.Level.Title.In(ctx)}
	for _, record := range records {
		name := record.Level.Name
		view.Records = append(view.Records, recordView(ctx, record))
		view.Charts = append(view.Charts, views.Link{Text: record.Level.Title.In(ctx), Href: "/me?level=" + name + "#progress", Current: name == charted.Level.Name})
	}
	for _, result := range slices.Backward(charted.Recent) {
		view.Progress = append(view.Progress, playedRow(ctx, charted.Level, result))
	}
	for _, g := range history {
		view.History = append(view.History, playedRow(ctx, g.Puzzle, g.Result))
	}
	if c.QueryParam("before") != "" {
		view.Newest = "/me#games"
	}
	if older != "" {
		view.Older = "/me?before=" + older + "#games"
	}
	return renderPage(c, http.StatusOK, views.MePage(view))
}

// chartedRecord returns the record of the level asked for, or else of the one played last.
func chartedRecord(records []play.LevelRecord, asked string) (play.LevelRecord, error) {
	if asked != "" {
		level, err := play.LevelNamed(asked)
		if err != nil {
			return play.LevelRecord{}, err
		}
		return records[slices.IndexFunc(records, func(r play.LevelRecord) bool { return r.Level.Name == level.Name })], nil
	}
	latest := records[0]
	for _, record := range records {
		if len(record.Recent) > 0 && (len(latest.Recent) == 0 || record.Recent[0].WinMadeAt > latest.Recent[0].WinMadeAt) {
			latest = record
		}
	}
	return latest, nil
}

func recordView(ctx context.Context, r play.LevelRecord) views.Record {
	view := views.Record{
		Level: puzzleView(ctx, r.Level), Games: r.Games, FewestMoves: r.FewestMoves, FastestMs: r.FastestMs,
		Average5: r.Average(5), Average12: r.Average(12),
	}
	if r.Best != nil {
		view.BestScore, view.Rank = r.Best.Score, r.Best.Rank
	}
	return view
}
