package play

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// A Kind is one of the three families of puzzle.
type Kind int

// The kinds of puzzle.
const (
	Level Kind = iota
	Daily
	Practice
)

// A Puzzle is a game's rods and start, under the name that requests and rows
// use: "easy", "daily/2026-12-25" or "practice/3/1213".
type Puzzle struct {
	game.Puzzle
	Name string
	Kind Kind
	Par  int
	Day  time.Time // a daily's midnight, UTC
}

const practicePrefix = "practice/"

var levels = func() (levels []Puzzle) {
	for _, level := range game.Levels() {
		par := game.TowerPar(level.Puzzle.Start.Disks(), level.Puzzle.Rods)
		levels = append(levels, Puzzle{Puzzle: level.Puzzle, Name: level.Name, Par: int(par.Int64())})
	}
	return levels
}()

// Levels returns the three levels, easiest first.
func Levels() []Puzzle { return levels }

// LevelNamed looks a level up.
func LevelNamed(name string) (Puzzle, error) {
	for _, level := range levels {
		if strings.EqualFold(level.Name, strings.TrimSpace(name)) {
			return level, nil
		}
	}
	return Puzzle{}, problem.Unkeyed(problem.NotFound, "There is no such level. The levels are Easy, Medium and Hard.")
}

// Puzzle looks any puzzle up by name.
func (s *Service) Puzzle(ctx context.Context, name string) (Puzzle, error) {
	if day, ok := strings.CutPrefix(name, store.DailyPrefix); ok {
		return s.Daily(ctx, day)
	}
	if rest, ok := strings.CutPrefix(name, practicePrefix); ok {
		rods, start, _ := strings.Cut(rest, "/")
		return PracticePuzzle(Setup{Rods: rods, Start: start})
	}
	return LevelNamed(name)
}

// A Setup is a practice puzzle as typed. An empty field takes its default, and
// Start overrides Disks.
type Setup struct {
	Rods, Disks, Start string
	Scramble           bool
}

// PracticePuzzle returns the puzzle that a setup describes.
func PracticePuzzle(setup Setup) (Puzzle, error) {
	rods, ok := typedNumber(setup.Rods, 3)
	mostDisks := game.SolverDisks(rods)
	if !ok || mostDisks == 0 {
		return Puzzle{}, problem.UnkeyedField("rods", "Rods must be 3, 4 or 5.")
	}
	puzzle := game.Puzzle{Rods: rods}
	if strings.TrimSpace(setup.Start) != "" {
		start, err := parsePosition(setup.Start, rods)
		if err != nil {
			return Puzzle{}, err
		}
		puzzle.Start = start
	} else {
		disks, ok := typedNumber(setup.Disks, 3)
		if !ok || disks < 1 || disks > mostDisks {
			return Puzzle{}, problem.UnkeyedField("disks", "Disks must be a whole number from 1 to %d on %d rods.", mostDisks, rods)
		}
		puzzle.Start = game.Tower(disks, 1)
		if setup.Scramble {
			puzzle = scramble(rods, disks)
		}
	}
	par, err := puzzle.Par()
	name := fmt.Sprintf("%s%d/%s", practicePrefix, rods, puzzle.Start)
	return Puzzle{Puzzle: puzzle, Name: name, Kind: Practice, Par: par}, err
}

func typedNumber(typed string, blank int) (int, bool) {
	text := plain(typed)
	if text == "" {
		return blank, true
	}
	n, err := strconv.Atoi(text)
	return n, err == nil
}

// parsePosition reads one rod for each disk, as digits or letters, with any separators.
func parsePosition(typed string, rods int) (game.Position, error) {
	var start []byte
	for _, r := range plain(typed) {
		if isSeparator(r) {
			continue
		}
		rod := rodNamed(r)
		if rod < 1 || rod > rods {
			return "", problem.UnkeyedField("start", "A position is one digit from 1 to %d for each disk, smallest first, such as 1213. It cannot hold %q.", rods, r)
		}
		start = append(start, byte('0'+rod))
	}
	if most := game.SolverDisks(rods); len(start) < 1 || len(start) > most {
		return "", problem.UnkeyedField("start", "A position has 1 to %d disks on %d rods, and this one has %d.", most, rods, len(start))
	}
	if game.Position(start) == game.Tower(len(start), rods) {
		return "", problem.UnkeyedField("start", "That position is already solved. Put at least one disk on a rod from 1 to %d.", rods-1)
	}
	return game.Position(start), nil
}

// scramble returns a random puzzle whose largest disk has yet to move.
func scramble(rods, disks int) game.Puzzle {
	start := make([]byte, disks)
	for i := range start {
		start[i] = byte('1' + rand.IntN(rods))
	}
	start[disks-1] = byte('1' + rand.IntN(rods-1))
	return game.Puzzle{Rods: rods, Start: game.Position(start)}
}
