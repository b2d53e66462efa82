package check

import (
	"bytes"
	"regexp"
	"slices"
	"unicode/utf8"
)

// A cutter is a guess at where one move ends and the next begins.
type cutter struct {
	after  string // any of these characters
	before string // this word
	fields int    // so many fields, or the end of the line
	typos  bool   // the end of the line, or “/n” or “\n” printed for it
	seams  bool   // where two rods' names run together
}

const lineEnds, brackets = "\r\n", "()[]{}"

var (
	byLines  = cutter{after: lineEnds}
	typedEnd = regexp.MustCompile(`[\r\n]|[/\\]n`)
)

// otherCutters returns the guesses for a text whose moves are not one to a line.
func otherCutters(sample []byte, lines *text) []cutter {
	cutters := []cutter{
		{after: brackets}, {after: lineEnds + brackets}, {after: lineEnds + ";；|"}, {after: lineEnds + "[],，、"}, {after: lineEnds + ".。"},
		{fields: 1}, {fields: 2}, {fields: 3}, {typos: true}, {seams: true},
	}
	counts, common := map[string]int{}, []string{}
	for _, p := range lines.pieces {
		for _, w := range p.words {
			if w.kind != plain || beforeTarget[w.key] { // a cut before “to” would join halves of two moves
				continue
			}
			if counts[w.text] == 0 {
				common = append(common, w.text)
			}
			counts[w.text] += p.count
		}
	}
	for _, w := range common {
		if utf8.RuneCountInString(w) > 2 { // the word that opens a move may be glued to the move before
			counts[w] = bytes.Count(sample, []byte(w))
		}
	}
	slices.SortStableFunc(common, func(a, b string) int { return counts[b] - counts[a] })
	for _, w := range common[:min(len(common), 8)] {
		if counts[w] > 1 {
			cutters = append(cutters, cutter{before: w})
		}
	}
	return cutters
}

// split is a [bufio.SplitFunc] that drops nothing.
func (c cutter) split(data []byte, atEOF bool) (int, []byte, error) {
	window := data[:min(len(data), maxPieceLen)]
	end := c.end(window)
	if end == 0 && (atEOF || len(window) == maxPieceLen) {
		end = len(window)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// end returns the length of the first piece, or 0 if that is not yet known.
func (c cutter) end(data []byte) int {
	switch {
	case len(data) == 0:
		return 0
	case c.typos:
		if at := typedEnd.FindIndex(data); at != nil {
			return at[1]
		}
		return 0
	case c.seams:
		return seamIn(data)
	case c.before != "":
		return bytes.Index(data[1:], []byte(c.before)) + 1
	case c.after != "":
		at := bytes.IndexAny(data, c.after)
		if at < 0 {
			return 0
		}
		_, size := utf8.DecodeRune(data[at:])
		return at + size
	}
	fields, inField := 0, false
	for i, b := range data {
		isGap := b == ' ' || b == '\t' || b == ','
		if isGap && inField {
			fields++
		}
		if inField = !isGap; fields == c.fields || b == '\n' || b == '\r' {
			return i + 1
		}
	}
	return 0
}
