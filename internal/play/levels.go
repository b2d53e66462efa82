package play

import (
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
)

var levels = describeLevels()

func describeLevels() (all []Puzzle) {
	for i, level := range game.Levels() {
		p := Puzzle{
			Puzzle: level.Puzzle, Name: level.Name, Title: words.Of("puzzle.level." + level.Name),
			Par:     int(game.TowerPar(level.Puzzle.Start.Disks(), level.Puzzle.Rods).Int64()),
			Address: "/play/" + level.Name, Leaderboard: "/leaderboard/" + level.Name,
			Solution: SolutionAddress(level.Puzzle.Rods, level.Puzzle.Start), Next: toTheDaily,
		}
		if i > 0 {
			all[i-1].Next = Link{words.Of("puzzle.try", "puzzle", p.Title), p.FreshAddress()}
		}
		all = append(all, p)
	}
	return all
}

// Levels returns the three levels, easiest first.
func Levels() []Puzzle { return levels }

// LevelNamed looks a level up.
func LevelNamed(name string) (Puzzle, error) {
	for _, level := range levels {
		if strings.EqualFold(level.Name, strings.TrimSpace(name)) {
			return level, nil
		}
	}
	return Puzzle{}, problem.New(problem.NotFound, "puzzle.noLevel")
}
