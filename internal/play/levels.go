package play

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/words"
)

var levels = describeLevels()

func describeLevels() (all []Puzzle) {
	next := toTheDaily
	for _, level := range slices.Backward(game.Levels()) {
		puzzle := rankedTower(level.Name, words.Of("puzzle.level."+level.Name), level.Puzzle, next)
		puzzle.IsLevel = true
		all, next = slices.Insert(all, 0, puzzle), toTry(puzzle)
	}
	return all
}

// rankedTower describes a tower with an all-time and a weekly leaderboard.
func rankedTower(name string, title words.Phrase, start game.Puzzle, next Link) Puzzle {
	return Puzzle{
		Puzzle: start, Name: name, Title: title, Par: int(game.TowerPar(start.Start.Disks(), start.Rods).Int64()),
		Address: "/play/" + name, Leaderboard: "/leaderboard/" + name, Solution: SolutionAddress(start.Rods, start.Start),
		Next: next, HasSpeedMode: true,
	}
}

func toTry(p Puzzle) Link { return Link{words.Of("puzzle.try", "puzzle", p.Title), p.FreshAddress()} }

// Levels returns the three levels, easiest first.
func Levels() []Puzzle { return levels }

// LevelNamed looks up a level or a tower. A tower of a level's size is that level.
func LevelNamed(name string) (Puzzle, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	for _, level := range levels {
		if level.Name == name {
			return level, nil
		}
	}
	for _, tower := range towers {
		if towerName(tower.Start.Disks()) == name {
			return tower, nil
		}
	}
	return Puzzle{}, problem.New(problem.NotFound, "puzzle.noLevel", "fewest", smallestTower, "most", largestTower)
}
