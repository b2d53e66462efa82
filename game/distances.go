package game

import (
	"bytes"
	"math"
	"sync"
)

const unreached = math.MaxUint8

// tables holds a distance table for each size, by rods and then disks.
var tables [6][11]struct {
	once      sync.Once
	distances []uint8
}

func distanceTable(rods, disks int) []uint8 {
	table := &tables[rods][disks]
	table.once.Do(func() { table.distances = searchFromGoal(rods, disks) })
	return table.distances
}

// tableIndex reads a position as a number in base rods, with disk 1 lowest.
func tableIndex(p Position, rods int) int {
	index := 0
	for disk := p.Disks(); disk >= 1; disk-- {
		index = index*rods + p.Rod(disk) - 1
	}
	return index
}

// searchFromGoal is a breadth-first search. It rescans the table for each
// distance, because a queue would take four times the table's memory.
func searchFromGoal(rods, disks int) []uint8 {
	size := tableIndex(Tower(disks, rods), rods) + 1
	table := bytes.Repeat([]byte{unreached}, size)
	table[size-1] = 0
	for distance, found := uint8(0), true; found; distance++ {
		found = false
		for index, d := range table {
			if d == distance {
				markNeighbours(table, index, rods)
				found = true
			}
		}
	}
	return table
}

func markNeighbours(table []uint8, index, rods int) {
	var covered [MaxRods]bool // rods that hold a smaller disk
	for rest, place := index, 1; place < len(table); rest, place = rest/rods, place*rods {
		from := rest % rods
		if covered[from] {
			continue
		}
		covered[from] = true
		for to := range rods {
			if next := index + (to-from)*place; !covered[to] && table[next] == unreached {
				table[next] = table[index] + 1
			}
		}
	}
}
