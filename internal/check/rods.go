package check

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi/game"
)

// A naming says which rod each name stands for.
type naming struct {
	names   []word // by rod, from 1 at index 0; empty for a rod that no line names
	rodOf   []int  // by a cell's id
	ordered bool   // the names themselves give the order

	sequence []string // that the names belong to, if any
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
	var places []int
	places, n.sequence = ownPlaces(t, ids, max(len(ids), game.MinRods, given))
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
		if strings.ContainsFunc(t.values[id].key, unicode.IsDigit) {
			continue
		}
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
	key := wanted[len(wanted)-1].key
	for _, sequence := range [][]string{n.sequence, fromOne, alphabet} {
		if rod := slices.Index(sequence, key) + 1; rod >= 1 && rod <= len(n.names) {
			return rod
		}
	}
	if len(n.names) == 3 {
		return placeOf(key)
	}
	return 0
}

// nameOf returns what the program calls a rod, or would if a move named it.
func (n naming) nameOf(rod int) string {
	switch {
	case n.names[rod-1].text != "":
		return quote(n.names[rod-1].text)
	case rod > len(n.sequence):
		return strconv.Itoa(rod)
	case slices.ContainsFunc(n.names, func(w word) bool { return w.text != w.key }):
		return strings.ToUpper(n.sequence[rod-1])
	}
	return n.sequence[rod-1]
}
