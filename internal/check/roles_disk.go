package check

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// ofDiskAndPlace reads lines that name a disk, and only where it goes: a rod, or a way round three rods.
func (r reading) ofDiskAndPlace(disk, place *column) (found []*reading) {
	t, first := r.table, r.opening[0]
	at, key := first.cells[place.index].at, first.cells[place.index].key
	isUnknown := func(id int) bool { return !forwards[t.values[id].key] && !backwards[t.values[id].key] }
	isTurn := (place.kind == plain || !slices.ContainsFunc(place.values, isUnknown)) && len(place.values) <= 2 && r.given.Rods <= 3
	if disk.counts || !disk.varies() && disk.kind != number || !t.mayBeRod(place) && !forwards[key] && !backwards[key] || !place.varies() && t.moves > 1 {
		return nil
	}
	r.disk, r.to = disk, place
	for _, c := range t.columns {
		isRod := c.kind == place.kind && !c.counts && (c.kind != plain && t.values[c.values[0]].text != "a" || c.varies() && c.within(place, place) || placeOf(t.values[c.values[0]].key) != 0)
		if c != disk && c != place && (isRod || !r.explains(c) && (c.kind != plain || c.index != disk.index+1 || !c.follows(t, disk))) {
			return nil
		}
	}
	role := roleOf(first.words[:at], first.words[at+1:])
	namesSource := slices.ContainsFunc(first.words, func(w word) bool { return w.kind == plain && beforeSource[w.key] && placeOf(w.key) == 0 })
	if namesSource || role == source || disk.kind == plain && role != target && !forwards[key] && !backwards[key] || disk.kind == place.kind && disk.index > place.index {
		return nil
	}
	if role == target && disk.afterDisk {
		r.marked = 1
	} else if disk.kind == place.kind {
		r.oddness += 4
	}
	if disk.kind != number {
		r.oddness += 3
	}
	for _, r.numbering = range numberings(t, disk) {
		r.unsure = r.guessed
		// An unknown word is a way round only alone and beside its disk, where it can hide no source, as “AC” does.
		isAlone := at <= first.cells[disk.index].at+1 && utf8.RuneCountInString(key) != 2 && (!strings.Contains(key, " ") || placeAmong(rodSides, key) != 0)
		if isTurn && (role != target && isAlone && !isDirection(key) || forwards[key] || backwards[key]) {
			found = append(found, r.withTurns())
		}
		for _, start := range append([]int{-1}, place.values...) {
			named, ok := nameRods(t, nil, place, start, r.given.Rods)
			if !ok || !named.ordered && len(named.names) > max(3, r.given.Rods) && role != target || start < 0 && !named.ordered && len(place.values) > 2 {
				continue
			}
			next := r
			next.naming = named
			if found = append(found, &next); named.ordered {
				break
			}
		}
	}
	return found
}

func (r reading) withTurns() *reading {
	r.naming = naming{names: make([]word, 3), ordered: true}
	r.turns = make([]int, len(r.values))
	known := true
	for i, id := range r.to.values {
		switch key, _, _ := strings.Cut(r.values[id].key, " "); {
		case forwards[key]:
			r.turns[id] = 1
		case backwards[key]:
			r.turns[id] = -1
		default:
			r.turns[id], known = 1-2*i, false
		}
	}
	if known {
		r.marked = 1
	} else {
		r.oddness += 3
	}
	return &r
}
