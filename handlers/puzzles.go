package handlers

import (
	"fmt"
	"strings"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/views"
)

var levelViews = func() (all []views.Puzzle) {
	for _, level := range play.Levels() {
		all = append(all, puzzleView(level))
	}
	return all
}()

func puzzleView(p play.Puzzle) views.Puzzle {
	view := views.Puzzle{
		Name: p.Name, Title: puzzleTitle(p.Name), Href: puzzleAddress(p),
		Rods: p.Rods, Start: string(p.Start), Par: p.Par, Ranks: p.Kind != play.Practice,
	}
	if p.Kind != play.Daily {
		view.Watch = watchAddress(p.Rods, p.Start)
	}
	return view
}

func puzzleTitle(name string) string {
	parts := strings.Split(name, "/")
	switch parts[0] {
	case "daily":
		day, _ := time.Parse(time.DateOnly, parts[1]) // the name was checked when its puzzle was made
		return "Daily puzzle, " + views.Date(day)
	case "practice":
		return fmt.Sprintf("Practice: %s on %s rods", views.Count(len(parts[2]), "disk"), parts[1])
	}
	return strings.ToUpper(name[:1]) + name[1:]
}

func puzzleAddress(p play.Puzzle) string {
	switch p.Kind {
	case play.Daily:
		return "/" + p.Name
	case play.Practice:
		return "/practice?" + positionQuery(p.Rods, p.Start)
	default:
		return "/play/" + p.Name
	}
}

func positionQuery(rods int, start game.Position) string {
	return fmt.Sprintf("rods=%d&start=%s", rods, start)
}

func watchAddress(rods int, start game.Position) string {
	return "/watch?" + positionQuery(rods, start)
}

func leaderboardAddress(p play.Puzzle) string {
	switch p.Kind {
	case play.Daily:
		return "/leaderboard/daily?day=" + p.Day.Format(time.DateOnly)
	case play.Practice:
		return "/leaderboard/easy"
	default:
		return "/leaderboard/" + p.Name
	}
}

// nextAfter suggests what to play after a win. static/js/shell.js has the same order.
func nextAfter(puzzle string) views.Link {
	for i, level := range levelViews[1:] {
		if levelViews[i].Name == puzzle {
			return views.Link{Text: "Try " + level.Title, Href: level.Href}
		}
	}
	if strings.HasPrefix(puzzle, store.DailyPrefix) {
		return views.Link{Text: "Share", Href: "#share-line"}
	}
	return views.Link{Text: "Daily puzzle", Href: "/daily"}
}

func outcomeView(r store.Result) views.Outcome {
	return views.Outcome{
		Moves: r.Moves, Par: r.Par, Score: r.Score, Ms: r.Ms,
		Review: "/games/" + r.ReplayID, ServerTimed: r.ServerTimed, Unranked: string(r.Unranked),
	}
}

// playedRow is a game in its player's own record, dated when it was played.
func playedRow(r store.Result) views.Row {
	return views.Row{Outcome: outcomeView(r), Name: puzzleTitle(r.Puzzle), At: time.UnixMilli(r.WinMadeAt)}
}
