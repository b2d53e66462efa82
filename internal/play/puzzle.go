package play

import (
	"context"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/ranking"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// A Puzzle is all that follows from a puzzle's name. Nothing else reads a name.
type Puzzle struct {
	game.Puzzle
	Name  string // as requests and rows have it: "easy", "daily/2026-12-25" or "practice/3/1213"
	Title words.Phrase
	Par   int
	Day   time.Time // a daily's midnight, UTC

	Lesson *Lesson        // what it teaches, if it is a lesson
	Task   *store.SetTask // whose work it is, if a class was set it

	Address     string
	Solution    string // the address of a perfect game, unless that would give the puzzle away
	Leaderboard string // its address, if the puzzle has one
	Next        Link   // what to do after a win

	Ranking  store.Ranking
	Unranked ranking.Reason // why none of its games rank, if none do
	Closes   time.Time      // when it stops ranking, if it ever does

	IsLevel       bool // one of the three headline puzzles
	HasSpeedMode  bool
	Untimed       bool // the clock is hidden unless asked for
	ShowsDistance bool // the moves still needed can be shown
	StartsAfresh  bool // its address gives a fresh board in place of an old result

	HidesPar, NoHints, NoClock bool // a class's rules
}

// A Link is somewhere to go.
type Link struct {
	Text    words.Phrase
	Address string
}

// families resolve what follows the first slash of a name. A name with no slash is a level's or a tower's.
var families = map[string]func(*Service, context.Context, string) (Puzzle, error){
	dailyFamily:      (*Service).Daily,
	practiceFamily:   (*Service).practice,
	lessonFamily:     (*Service).lesson,
	store.TaskFamily: (*Service).Task,
}

// Puzzle looks any puzzle up by name.
func (s *Service) Puzzle(ctx context.Context, name string) (Puzzle, error) {
	if family, rest, ok := strings.Cut(name, "/"); ok && families[family] != nil {
		return families[family](s, ctx, rest)
	}
	return LevelNamed(name)
}

func cutFamily(name, family string) (rest string, ok bool) {
	return strings.CutPrefix(name, family+"/")
}

// IsClosedAt reports whether the puzzle had stopped ranking by a moment.
func (p Puzzle) IsClosedAt(moment time.Time) bool {
	return !p.Closes.IsZero() && !moment.Before(p.Closes)
}

// CountsFirstFinish reports whether a player's first finish is their result, and later tries are not.
func (p Puzzle) CountsFirstFinish() bool { return p.Ranking == store.FirstFinish }

// FreshAddress returns an address that gives a fresh board. A daily has one attempt, and a lesson is there to go on with.
func (p Puzzle) FreshAddress() string {
	if p.Lesson != nil || p.CountsFirstFinish() {
		return p.Address
	}
	return p.addressWith("fresh=1")
}

// GameAddress returns the address of one game, which opens it for its owner alone.
func (p Puzzle) GameAddress(id string) string { return p.addressWith("game=" + url.QueryEscape(id)) }

func (p Puzzle) addressWith(query string) string {
	if strings.Contains(p.Address, "?") {
		return p.Address + "&" + query
	}
	return p.Address + "?" + query
}

// bars returns what the puzzle itself holds against a win that arrives at a moment.
func (p Puzzle) bars(at time.Time) ranking.Reason {
	if p.IsClosedAt(at) {
		return ranking.DayClosed
	}
	return p.Unranked
}

// PositionQuery is how an address holds a position.
func PositionQuery(rods int, position game.Position) string {
	return fmt.Sprintf("rods=%d&start=%s", rods, position)
}

// SolutionAddress returns the address of a perfect game from a position.
func SolutionAddress(rods int, position game.Position) string {
	return "/watch?" + PositionQuery(rods, position)
}
