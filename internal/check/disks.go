package check

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/game"
)

// A numbering says which disk each label stands for.
type numbering struct {
	diskOf   []int // by a cell's id; noDisk for a label that fits none
	disks    int
	smallest string // the label of disk 1
	odd      int
	guessed  bool // too few labels show it
}

const noDisk = game.MaxDisks + 1

// numberings returns the ways in which a column may label the disks.
func numberings(t *table, c *column) (found []numbering) {
	number := func(odd int, diskOf func(id int) int) {
		n := numbering{diskOf: make([]int, len(t.values)), odd: odd}
		for _, id := range c.values {
			disk := diskOf(id)
			if disk < 1 || disk > game.MaxDisks {
				disk = noDisk
			} else {
				n.disks = max(n.disks, disk)
			}
			if n.diskOf[id] = disk; disk == 1 {
				n.smallest = t.values[id].text
			}
		}
		found = append(found, n)
	}
	// In any legal game the disks first move in order of size.
	asTheyAppear := func(id int) int { return slices.Index(c.values, id) + 1 }
	ranks := ranksOf(t, c)
	if ranks == nil {
		number(0, asTheyAppear)
		return found
	}
	sorted := make([]int, len(c.values))
	for i, id := range c.values {
		sorted[i] = ranks[id]
	}
	slices.Sort(sorted)
	lowest, first := sorted[0], ranks[c.values[0]]
	if lowest == 0 {
		number(0, func(id int) int { return ranks[id] + 1 })
		number(2, func(id int) int { return ranks[id] })
	} else {
		number(0, func(id int) int { return ranks[id] })
	}
	if c.varies() && first > lowest {
		number(2, func(id int) int { return first + 1 - ranks[id] })
		if n := &found[len(found)-1]; first <= game.MaxDisks {
			n.disks = max(n.disks, first) // disks down to number 1 are there, even if they never move
		}
	}
	if areWidths(sorted) && (len(sorted) > 2 || !c.afterDisk) {
		number(2, func(id int) int { return slices.Index(sorted, ranks[id]) + 1 })
		found[len(found)-1].guessed = len(sorted) == 2
	}
	return found
}

// ranksOf returns each label's number, or nil for labels such as S, M and L.
func ranksOf(t *table, c *column) map[int]int {
	byValue := func(w word) int { return w.value }
	byRoman := func(w word) int { return slices.Index(romans, w.key) + 1 }
	byLetter := func(w word) int { return strings.Index("abcdefghijklmnopqrstuvwxyz", w.key) + 1 }
	for _, rank := range []func(word) int{byValue, byRoman, byLetter} {
		ranks := map[int]int{}
		for _, id := range c.values {
			if r := rank(t.values[id]); c.kind == number || t.values[id].kind == letter && r >= 1 && r <= len(c.values)+1 {
				ranks[id] = r
			}
		}
		if len(ranks) == len(c.values) {
			return ranks
		}
	}
	return nil
}

// areWidths reports whether labels go up in even strides, as 1, 3, 5 do.
func areWidths(sorted []int) bool {
	if len(sorted) < 2 {
		return false
	}
	stride := sorted[1] - sorted[0]
	for i := range sorted {
		if sorted[i] != sorted[0]+i*stride {
			return false
		}
	}
	return stride > 1 && sorted[0] <= stride+1
}
