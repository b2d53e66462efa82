package check

import (
	"cmp"

	"github.com/hanoi/hanoi/internal/words"
)

// describe says how the text was read.
func (r *reading) describe(rep Report) []words.Phrase {
	said := []words.Phrase{rep.Size()}
	add := func(key string, values ...any) { said = append(said, words.Of(key, values...)) }
	var numbers []any
	for i, name := range r.names[:rep.Rods] {
		if name.text != "" {
			numbers = append(numbers, i+1)
		}
	}
	switch {
	case r.turns != nil:
		add("check.turns")
	case len(numbers) == 1:
		add("check.name", "name", r.nameList(), "rod", numbers[0])
	case len(numbers) > 1:
		add("check.names", "names", r.nameList(), "rods", listOf(numbers))
	}
	switch {
	case r.from == nil && r.turns == nil:
		add("check.targetOnly")
	case r.from != nil && r.from.index > r.to.index:
		add("check.targetFirst")
	}
	if r.disk == nil {
		add("check.topDisk")
	} else if smallest := cmp.Or(r.smallest, "1"); smallest != "1" {
		add("check.smallest", "name", quote(smallest))
	}
	return append(said, r.course(rep.Goal))
}

func (r *reading) course(goal int) words.Phrase {
	return words.Of("check.course", "start", r.nameOf(r.start), "goal", r.nameOf(goal))
}

func (r *reading) nameList() any {
	var names []any
	for _, name := range r.names[:r.rods()] {
		if name.text != "" {
			names = append(names, quote(name.text))
		}
	}
	if len(names) == 0 {
		return listOf([]any{1, 2, 3})
	}
	return listOf(names)
}

// listOf joins items as “A, B and C”.
func listOf(items []any) any {
	switch len(items) {
	case 1:
		return items[0]
	case 2:
		return words.Of("check.listEnd", "first", items[0], "last", items[1])
	}
	return words.Of("check.listStart", "first", items[0], "rest", listOf(items[1:]))
}
