package check

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// Programs forget spaces and line ends, and so glue words together.

var hump = regexp.MustCompile(`(\p{Lu}*)(\P{Lu}*)`)

// capitalsApart parts “fromA” and “AtoC”, where capitals stand for a rod. It leaves “toPole” and “NaN” whole.
func capitalsApart(run string) (parts []string) {
	if rest := run[1:]; rest != "to" && rest != "from" && !strings.ContainsFunc(rest, unicode.IsUpper) || address.MatchString(run) {
		return []string{run}
	}
	namesRod, before := false, ""
	for _, h := range hump.FindAllStringSubmatch(run, -1) {
		capitals, tail := h[1], h[2]
		endsWord, leadsOn := tail == "" && (len(before) > 2 || isDirection(before)), isDirection(tail) && (len(tail) > 1 || isDirection(before))
		if capitals != "" && (endsWord || leadsOn) {
			parts, namesRod = append(parts, capitals, tail), true
		} else {
			parts = append(parts, h[0])
		}
		before = parts[len(parts)-1]
	}
	if !namesRod {
		return []string{run}
	}
	return slices.DeleteFunc(parts, func(part string) bool { return part == "" })
}

// seamIn returns the length of a line, or of its first move if the next begins in mid-word, as in “A->CA->B” and “1 31 2”.
func seamIn(data []byte) int {
	isCapital := func(b byte) bool { return b-'A' < 26 }
	inWord := func(at int) bool {
		return at >= 0 && (data[at]-'a' < 26 || isCapital(data[at]) || data[at]-'0' < 10)
	}
	for i, b := range data {
		switch {
		case b == '\n' || b == '\r':
			return i + 1
		case i+2 >= len(data):
		case isCapital(b) && isCapital(data[i+1]), !inWord(i-1) && inWord(i) && inWord(i+1) && !inWord(i+2) && !isDirection(string(data[i:i+2])):
			return i + 1
		}
	}
	return 0
}

// vocabulary returns a test for the words that the moves are made of.
func (r *reading) vocabulary() (isKnown func(word) bool) {
	keys := map[string]bool{}
	for _, row := range r.opening {
		for _, w := range row.words {
			keys[w.key] = w.value < 10
		}
	}
	return func(w word) bool { return keys[w.key] && (w.kind != number || len(w.text) == 1) || r.rodNamed(w) != 0 }
}

// unglued returns a line with each word parted that is made of nothing but known ones.
func unglued(line []word, isKnown func(word) bool, numbersToo bool) (parted []word) {
	for _, w := range line {
		var parts []word
		if w.kind == plain || numbersToo {
			parts = partsOf(w.text, isKnown)
		}
		if parts == nil {
			parts = []word{w}
		}
		parts[0].gap = w.gap
		parted = append(parted, parts...)
	}
	return parted
}

// holdsGluedMoves reports whether a line would be one or more moves, if it had all its spaces.
func (r *reading) holdsGluedMoves(line []word, isKnown func(word) bool) bool {
	parted, rods := unglued(line, isKnown, true), 0
	for _, w := range parted {
		if r.rodNamed(w) != 0 {
			rods++
		} else if w.kind != number && !isKnown(w) {
			return false
		}
	}
	length := len(r.opening[0].words)
	if r.spelled { // here it is the moves that lack a space
		return rods >= 2 && len(parted) == length+1
	}
	return rods >= 2 && len(parted) > len(line) && len(parted)%length == 0
}

// gluedRow returns the place of a move in which a rod's name runs into another word, or -1.
func (r *reading) gluedRow() int {
	if r.spelled {
		return -1
	}
	isKnown, isRod := r.vocabulary(), func(w word) bool { return r.rodNamed(w) != 0 }
	seen, cleared := make([]bool, len(r.pieces)), map[string]bool{}
	for place, row := range r.all(0) {
		if seen[row.piece.id] {
			continue
		}
		seen[row.piece.id] = true
		for _, w := range row.words {
			if w.kind != plain || cleared[w.key] || isDirection(w.key) {
				continue
			}
			isPart := func(part word) bool {
				return part.key != w.key && (isKnown(part) || isDirection(part.key) || slices.Contains(rodNouns, part.key))
			}
			if cleared[w.key] = true; slices.ContainsFunc(partsOf(w.text, isPart), isRod) {
				return place
			}
		}
	}
	return -1
}

// partsOf takes the longest known word again and again. It returns nil if anything is left.
func partsOf(text string, isKnown func(word) bool) (parts []word) {
	const longest = 20
	for rest := []rune(text); len(rest) > 0; {
		n := min(len(rest), longest)
		for n > 0 && !isKnown(newWord(string(rest[:n]))) {
			n--
		}
		if n == 0 {
			return nil
		}
		parts, rest = append(parts, newWord(string(rest[:n]))), rest[n:]
	}
	return parts
}

// isGlued reports whether a line that could not be read seems to lack a space or a line end.
func (r *reading) isGlued(place int) bool {
	line, isKnown := r.pieceAt(place).words, r.vocabulary()
	return place == r.gluedRow() || len(unglued(line, isKnown, false)) > len(line) || r.holdsGluedMoves(line, isKnown)
}
