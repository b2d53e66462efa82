package check

import (
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// A view picks out the words of a piece that may vary from move to move. Pieces that it gives the same shape make a table.
type view struct {
	cells   func(line []word) []cell
	gaps    bool // punctuation is part of the shape
	phrases bool // its cells may be several words, and only those are rods
	spelled bool // its last two cells are halves of a word, and only those are rods
	loose   bool // it joins lines that are worded differently
}

// A cell is a word or a phrase, and where it begins in its line.
type cell struct {
	word
	at int
	id int // the same for equal cells throughout a table
}

const maxCells = 40

func (v view) shape(cells []cell) string {
	var shape strings.Builder
	for i, c := range cells {
		if v.gaps && i > 0 {
			shape.WriteString(c.gap)
		}
		shape.WriteByte(byte(c.kind))
	}
	return shape.String()
}

// wordForWord lines up pieces that differ only by putting one word for another.
var wordForWord = view{gaps: true, cells: func(line []word) []cell {
	cells := make([]cell, len(line))
	for i, w := range line {
		cells[i] = cell{word: w, at: i}
	}
	return cells
}}

// namesOnly lines up pieces whatever their wording, since a base case often has a print statement of its own.
var namesOnly = view{loose: true, cells: func(line []word) (cells []cell) {
	for i, w := range line {
		if smallestDisk[w.key] || i > 0 && beforeDisk[line[i-1].key] && one[w.key] {
			w = newWord("1")
		}
		isLabel := i+1 < len(line) && line[i+1].kind == letter && line[i+1].text != line[i+1].key // as in “source A”
		if w.kind != plain || placeOf(w.key) != 0 && !isLabel {
			cells = append(cells, cell{word: w, at: i})
		}
	}
	return cells
}}

// numberedNames takes “aux1” for one word, so that it lines up with “src”.
var numberedNames = view{gaps: true, cells: func(line []word) (cells []cell) {
	for i, w := range line {
		if last := len(cells) - 1; i > 0 && w.joins && w.kind == number && cells[last].kind == plain && !beforeDisk[cells[last].key] {
			cells[last].key += " " + w.key
			cells[last].text += w.text
		} else {
			cells = append(cells, cell{word: w, at: i})
		}
	}
	return cells
}}

// spelledOut reads a last word such as “AC” or “13” as two.
var spelledOut = view{gaps: true, spelled: true, cells: func(line []word) []cell {
	last := len(line) - 1
	if last < 0 || last > 3 || utf8.RuneCountInString(line[last].text) != 2 {
		return nil
	}
	both := []rune(line[last].text)
	return append(wordForWord.cells(line[:last]),
		cell{word: newWord(string(both[0])), at: last}, cell{word: newWord(string(both[1])), at: last})
}}

// sharedWords returns the wording of a text's moves: its commonest words, less any that a line with most of them lacks.
func sharedWords(t *text) map[string]bool {
	has := func(line []word, key string) bool {
		return slices.ContainsFunc(line[:min(len(line), maxCells)], func(w word) bool { return w.key == key })
	}
	counts, most := map[string]int{}, 0
	for _, p := range t.pieces {
		for i, w := range p.words[:min(len(p.words), maxCells)] {
			if w.kind != number && !has(p.words[:i], w.key) {
				counts[w.key] += p.count
				most = max(most, counts[w.key])
			}
		}
	}
	maps.DeleteFunc(counts, func(_ string, count int) bool { return count*4 <= most*3 })
	if len(counts) > maxCells {
		return nil
	}
	shared := map[string]bool{}
	for key := range counts {
		shared[key] = true
	}
	for _, p := range t.pieces {
		lacks := slices.DeleteFunc(slices.Collect(maps.Keys(counts)), func(key string) bool { return has(p.words, key) })
		if len(lacks)*2 < len(counts) {
			for _, key := range lacks {
				delete(shared, key)
			}
		}
	}
	return shared
}

// byPhrases takes whatever stands between the words that most lines share, for names such as “the peg in the middle”.
func byPhrases(t *text) view {
	shared := sharedWords(t)
	return view{phrases: true, cells: func(line []word) (cells []cell) {
		open := false
		for i, w := range line {
			switch last := len(cells) - 1; {
			case shared[w.key]:
				open = false
			case open && w.kind != number && len(w.gap) < 4 && strings.Trim(w.gap, "-_'’") == "":
				cells[last].kind = plain
				cells[last].key += " " + w.key
				cells[last].text += joint(w) + w.text
			default:
				cells, open = append(cells, cell{word: w, at: i}), w.kind != number
			}
		}
		return cells
	}}
}

func joint(w word) string {
	if first, _ := utf8.DecodeRuneInString(w.text); w.gap != "" || scriptOf(first) == ideograph {
		return w.gap
	}
	return " "
}
