package play

import (
	"context"
	"errors"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

const smallestTower, largestTower = 3, 10

var towers = describeTowers()

func towerName(disks int) string { return "tower-" + strconv.Itoa(disks) }

func describeTowers() (all []Puzzle) {
	next := toTheDaily
	for disks := largestTower; disks >= smallestTower; disks-- {
		start := game.Puzzle{Rods: 3, Start: game.Tower(disks, 1)}
		tower := rankedTower(towerName(disks), words.Of("puzzle.tower", "count", disks), start, next)
		if i := slices.IndexFunc(levels, func(level Puzzle) bool { return level.Puzzle == start }); i >= 0 {
			tower = levels[i]
		}
		all, next = slices.Insert(all, 0, tower), toTry(tower)
	}
	return all
}

// Towers returns every size on three rods, smallest first. Two of them are levels.
func Towers() []Puzzle { return towers }

// LevelsAndTowers returns the levels, and then the other towers.
func LevelsAndTowers() []Puzzle {
	return slices.Concat(levels, slices.DeleteFunc(slices.Clone(towers), func(tower Puzzle) bool { return tower.IsLevel }))
}

// Stars returns the most stars that a session's owner has on each level and tower, by name.
func (s *Service) Stars(ctx context.Context, session store.Session) (map[string]int, error) {
	stars := map[string]int{}
	for _, puzzle := range LevelsAndTowers() {
		moves, err := s.fewestMoves(ctx, session, puzzle)
		if err != nil {
			return nil, err
		}
		if moves > 0 {
			stars[puzzle.Name] = game.Stars(moves, puzzle.Par)
		}
	}
	return stars, nil
}

func (s *Service) fewestMoves(ctx context.Context, session store.Session, puzzle Puzzle) (int, error) {
	if session.PupilOf != 0 {
		return s.store.PupilsFewestMoves(ctx, session.PlayerID, puzzle.Name)
	}
	return s.store.FewestMoves(ctx, session.Owner(), puzzle.Name)
}

// PersonalBest returns the best game of a session's owner, with its times, if they have one that could rank.
func (s *Service) PersonalBest(ctx context.Context, session store.Session, puzzle Puzzle) (best *LiveGame, found bool, err error) {
	stored, err := s.store.BestWin(ctx, session.Owner(), puzzle.Name)
	if errors.Is(err, store.ErrNotFound) {
		return nil, false, nil
	}
	if err == nil {
		best, err = s.replayStored(puzzle, &stored)
	}
	if err == nil {
		err = s.addTimes(ctx, best)
	}
	return best, err == nil, err
}
