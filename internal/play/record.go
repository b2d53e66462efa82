package play

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/ranking"
	"github.com/hanoi/hanoi/internal/store"
)

// ChartedGames is how many of a level's latest games a record keeps for its chart.
const ChartedGames = 50

// A LevelRecord sums up a player's ranked games of one level.
type LevelRecord struct {
	store.Totals
	Level  Puzzle
	Best   *store.Entry
	Recent []store.Result // newest first
}

// Average returns the mean time of the last n games without their fastest and
// slowest, as speed-solvers count it. It is 0 with fewer than n games.
func (r LevelRecord) Average(n int) (ms int64) {
	if len(r.Recent) < n {
		return 0
	}
	times := make([]int64, n)
	for i := range times {
		times[i] = r.Recent[i].Ms
		ms += times[i]
	}
	return (ms - slices.Min(times) - slices.Max(times)) / int64(n-2)
}

// Records returns a player's record on each level and tower.
func (s *Service) Records(ctx context.Context, playerID int64) (records []LevelRecord, err error) {
	for _, level := range puzzle.LevelsAndTowers() {
		record := LevelRecord{Level: level}
		if record.Totals, err = s.store.Totals(ctx, playerID, level.Name); err != nil {
			return nil, err
		}
		if record.Games == 0 {
			records = append(records, record)
			continue
		}
		if record.Best, err = s.entry(ctx, level.Name, playerID); err != nil {
			return nil, err
		}
		if record.Recent, err = s.store.RankedResults(ctx, playerID, level.Name, ChartedGames); err != nil {
			return nil, err
		}
		records = append(records, record)
	}
	return records, nil
}

// A Played is a finished game with its puzzle.
type Played struct {
	store.Result
	Puzzle Puzzle
}

// History returns a page of the finished games of a session's owner, newest
// first, and the cursor of the next page, if there is one.
func (s *Service) History(ctx context.Context, session store.Session, cursor string) (played []Played, next string, err error) {
	before, err := parseMoment(cursor)
	if err != nil {
		return nil, "", err
	}
	games, err := s.store.History(ctx, session.Owner(), before, store.PageSize+1)
	if len(games) > store.PageSize {
		last := games[store.PageSize-1]
		games, next = games[:store.PageSize], fmt.Sprintf("%x.%s", last.WinMadeAt, last.ReplayID)
	}
	played = make([]Played, len(games))
	for i := 0; i < len(games) && err == nil; i++ {
		played[i].Result = games[i].Result
		played[i].Puzzle, err = s.Puzzle(ctx, games[i].Puzzle)
	}
	return played, next, err
}

func parseMoment(cursor string) (store.Moment, error) {
	if cursor == "" {
		return store.Moment{WinMadeAt: math.MaxInt64}, nil
	}
	at, replayID, _ := strings.Cut(cursor, ".")
	finishedAt, err := strconv.ParseUint(at, 16, 63)
	if err != nil || !validID(replayID) {
		return store.Moment{}, errBadCursor
	}
	return store.Moment{WinMadeAt: int64(finishedAt), ReplayID: replayID}, nil
}

// An Exported is a finished game as its player may take it away.
type Exported struct {
	store.Game
	Times    []int64
	ShowsPar bool // as its class's policy has it
}

// EachGame visits all the finished games of a session's owner, newest first, with their inputs' times.
func (s *Service) EachGame(ctx context.Context, session store.Session, visit func(Exported) error) error {
	export := s.exporter(ctx, session, visit)
	return s.store.EachWin(ctx, session.Owner(), export)
}

// EachResult is EachGame without the logs and times, which are most of the work.
func (s *Service) EachResult(ctx context.Context, session store.Session, visit func(Exported) error) error {
	export := s.exporter(ctx, session, visit)
	return s.store.EachResult(ctx, session.Owner(), func(r store.Result) error { return export(store.Game{Result: r}, nil) })
}

// exporter looks each task of a record up once.
func (s *Service) exporter(ctx context.Context, session store.Session, visit func(Exported) error) func(store.Game, []int64) error {
	tasks := map[string]Puzzle{}
	return func(g store.Game, times []int64) (err error) {
		if _, known := tasks[g.Puzzle]; !known && g.Unranked == ranking.ClassWork {
			if tasks[g.Puzzle], err = s.Puzzle(ctx, g.Puzzle); err != nil {
				return err
			}
		}
		return visit(Exported{Game: g, Times: times, ShowsPar: s.ReviewPolicy(session, tasks[g.Puzzle]).Par})
	}
}
