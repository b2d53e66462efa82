package check

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A view picks out the words of a piece that may vary from move to move. Pieces that it gives the same shape make a table.
type view struct {
	cells   func(line []word) []cell
	gaps    bool // punctuation is part of the shape
	phrases bool // its cells may be several words, and only those are rods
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
		if smallestDisk[w.key] {
			w = newWord("1")
		}
		if w.kind != plain || placeOf(w.key) != 0 {
			cells = append(cells, cell{word: w, at: i})
		}
	}
	return cells
}}

// spelledOut reads a last word such as “AC” or “13” as two.
var spelledOut = view{gaps: true, cells: func(line []word) []cell {
	last := len(line) - 1
	if last < 0 || last > 3 || utf8.RuneCountInString(line[last].text) != 2 {
		return nil
	}
	cells := wordForWord.cells(line[:last])
	for _, r := range line[last].text {
		cells = append(cells, cell{word: newWord(string(r)), at: last})
	}
	return cells
}}

// byPhrases takes whatever stands between the words that most lines share, for names such as “the peg in the middle”.
func byPhrases(t *text) view {
	counts, most := map[string]int{}, 0
	for _, p := range t.pieces {
		for i, w := range p.words[:min(len(p.words), maxCells)] {
			if w.kind != number && !slices.ContainsFunc(p.words[:i], func(earlier word) bool { return earlier.key == w.key }) {
				counts[w.key] += p.count
				most = max(most, counts[w.key])
			}
		}
	}
	total := 0
	for _, p := range t.pieces {
		if len(p.words) > 1 {
			total += p.count
		}
	}
	isShared := func(w word) bool {
		return w.kind != number && counts[w.key]*8 > most*6 && (most*8 > total*6 || roleBy(w.key, beforeSource, beforeTarget) != 0 || placeOf(w.key) == 0)
	}
	return view{phrases: true, cells: func(line []word) (cells []cell) {
		open := false
		for i, w := range line {
			switch last := len(cells) - 1; {
			case isShared(w):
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
