package check

import (
	"cmp"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/hanoi/hanoi/game"
)

// A naming says which rod each name stands for.
type naming struct {
	names   []word // by rod, from 1 at index 0; empty for a rod that no line names
	rodOf   []int  // by a cell's id
	ordered bool   // the names themselves give the order
}

// nameRods numbers the names that rows use. Where they have no order of their own, start comes first, or an
// unnamed rod if it is -1. It fails if they cannot all be rods.
func nameRods(t *table, from, to *column, start, given int) (naming, bool) {
	alias := inflections(t, from, to)
	var ids []int
	for _, r := range t.rows {
		for _, c := range []*column{from, to} {
			if c == nil {
				continue
			}
			if id := alias[r.cells[c.index].id]; !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
		if len(ids) > game.MaxRods {
			return naming{}, false
		}
	}
	n := naming{rodOf: make([]int, len(t.values))}
	places := ownPlaces(t, ids, max(len(ids), game.MinRods, given))
	if n.ordered = places != nil; !n.ordered {
		places = placesFrom(t, ids, start, alias)
	}
	if slices.Max(places) > game.MaxRods {
		return naming{}, false
	}
	n.names = make([]word, max(slices.Max(places), game.MinRods, given))
	for i, id := range ids {
		n.names[places[i]-1], n.rodOf[id] = t.values[id], places[i]
	}
	for id := range n.rodOf {
		n.rodOf[id] = n.rodOf[alias[id]]
	}
	return n, true
}

// sequences give a name's place among 0, 1, 2 or A, B, C and their like.
var sequences = []func(word) int{
	func(w word) int { return offset(w.key, '1') },
	func(w word) int { return offset(w.key, '0') },
	func(w word) int { return offset(w.key, 'a') },
	func(w word) int { return offset(w.key, 'x') },
	func(w word) int { return offset(w.key, 'а') }, // Cyrillic
	func(w word) int { return slices.Index(romans, w.key) + 1 },
	func(w word) int { return placeOf(w.key) },
}

func offset(key string, first rune) int {
	if r, size := utf8.DecodeRuneInString(key); size == len(key) {
		return int(r-first) + 1
	}
	return 0
}

// ownPlaces returns nil unless one sequence gives each name a rod of its own.
func ownPlaces(t *table, ids []int, rods int) []int {
	for _, sequence := range sequences {
		var places []int
		for _, id := range ids {
			if place := sequence(t.values[id]); place >= 1 && place <= rods && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
		if len(places) == len(ids) {
			return places
		}
	}
	return nil
}

func placesFrom(t *table, ids []int, start int, alias []int) []int {
	order := []int{-1}
	if start >= 0 {
		order[0] = alias[start]
	}
	for _, id := range ids {
		if id != order[0] {
			order = append(order, id)
		}
	}
	slices.SortStableFunc(order[1:], func(a, b int) int { return cmp.Compare(t.values[a].value, t.values[b].value) })
	places := make([]int, len(ids))
	for i, id := range ids {
		places[i] = slices.Index(order, id) + 1
	}
	return places
}

// inflections maps each cell's id to itself, but a source such as “левого” to the target with its stem, “левый”.
func inflections(t *table, from, to *column) []int {
	alias := make([]int, len(t.values))
	for id := range alias {
		alias[id] = id
	}
	if from == nil || from.kind != plain {
		return alias
	}
	for _, id := range from.values {
		best, longest := id, 1
		for _, other := range to.values {
			switch n := sharedStem(t.values[id].key, t.values[other].key); {
			case n > longest:
				best, longest = other, n
			case n == longest:
				best = id
			}
		}
		together := 0
		for _, r := range t.opening {
			if r.cells[from.index].id == id && r.cells[to.index].id == best {
				together++
			}
		}
		if !slices.Contains(to.values, id) && !slices.Contains(from.values, best) && together*4 < len(t.opening) {
			alias[id] = best
		}
	}
	return alias
}

func sharedStem(a, b string) (n int) {
	for x, y := []rune(a), []rune(b); n < min(len(x), len(y)) && x[n] == y[n]; {
		n++
	}
	return n
}

// withLast returns the naming with two rods changing places, so that one becomes the last.
func (n naming) withLast(rod int) naming {
	last := len(n.names)
	n.names, n.rodOf = slices.Clone(n.names), slices.Clone(n.rodOf)
	n.names[rod-1], n.names[last-1] = n.names[last-1], n.names[rod-1]
	for id, was := range n.rodOf {
		switch was {
		case rod:
			n.rodOf[id] = last
		case last:
			n.rodOf[id] = rod
		}
	}
	return n
}

// find returns the rod that a goal stands for, or 0: by the program's own name, or else as 3, C or “right” would be.
func (n naming) find(goal string) int {
	wanted := wordsOf(visible(goal))
	for i, name := range n.names {
		own := wordsOf(name.text)
		if len(own) > 0 && slices.EqualFunc(own, wanted, func(a, b word) bool { return a.key == b.key }) {
			return i + 1
		}
	}
	for _, w := range wanted {
		if i := slices.IndexFunc(n.names, func(name word) bool { return name.key == w.key }); i >= 0 {
			return i + 1 // as in “rod C”
		}
	}
	if len(wanted) == 0 || !n.ordered {
		return 0
	}
	w := wanted[len(wanted)-1]
	if w.kind == number && n.names[0].key == "0" && w.value < len(n.names) {
		w.key = strconv.Itoa(w.value + 1)
	}
	for _, sequence := range sequences {
		if rod := sequence(w); rod >= 1 && rod <= len(n.names) {
			return rod
		}
	}
	return 0
}
