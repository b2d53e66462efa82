package check

import (
	"cmp"
	"slices"
	"strings"
)

var (
	fromOne  = strings.Split("123456789", "")
	alphabet = strings.Split("abcdefghi", "")

	// sequences hold the keys of names that come in an order.
	sequences = [][]string{fromOne, strings.Split("012345678", ""), alphabet, {"x", "y", "z"}, strings.Split("абвгдежзи", ""), romans}
)

// ownPlaces returns the rod that each name stands for by itself, and their sequence if they have one. It returns nil if they give no order.
func ownPlaces(t *table, ids []int, rods int) (places []int, sequence []string) {
	placesBy := func(placeOf func(key string) int) (places []int) {
		for _, id := range ids {
			place := placeOf(t.values[id].key)
			if place < 1 || place > rods || slices.Contains(places, place) {
				return nil
			}
			places = append(places, place)
		}
		return places
	}
	for _, sequence := range sequences {
		if places := placesBy(func(key string) int { return slices.Index(sequence, key) + 1 }); places != nil {
			return places, sequence
		}
	}
	if places := placesBy(placeOf); places != nil {
		return places, nil
	}
	return placesBetweenEnds(t, ids, rods), nil
}

// placesBetweenEnds orders names of which one is a source and one a target, whatever the others are.
func placesBetweenEnds(t *table, ids []int, rods int) (places []int) {
	part := func(id int) int { return cmp.Or(placeAmong(rodParts, t.values[id].key), 2) }
	order := slices.SortedFunc(slices.Values(ids), func(a, b int) int {
		return cmp.Or(part(a)-part(b), strings.Compare(t.values[a].key, t.values[b].key))
	})
	last := len(order) - 1
	if last < 2 || last > 2 && t.phrases || part(order[0]) != 1 || part(order[1]) != 2 || part(order[last-1]) != 2 || part(order[last]) != 3 {
		return nil
	}
	for _, id := range ids {
		places = append(places, slices.Index(order, id)+1)
	}
	places[slices.Index(ids, order[last])] = rods
	return places
}
