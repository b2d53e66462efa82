package check

import (
	"slices"
	"strings"

	"github.com/hanoi/hanoi/internal/words"
)

// A Line is a line of the output, or the part of one that is meant.
type Line struct {
	Number int    `json:"line"`
	Text   string `json:"text"`
}

const maxListed, maxQuoted = 20, 120

func quote(text string) string {
	if runes := []rune(text); len(runes) > maxQuoted {
		return string(runes[:maxQuoted]) + "…"
	}
	return text
}

// Skipped is what held no move.
type Skipped struct {
	Count  int
	Lines  []Line       // each once, and only the first and last few of many
	Note   words.Phrase // why they are fewer than Count, if they are
	Trails bool         // the text goes on after the last move, as it does after a crash
}

func (t *table) skipped() (s Skipped) {
	s.Trails = t.last+1 < len(t.entries) || len(t.byPiece[t.entries[t.last].piece].rest) > 0
	for _, p := range t.pieces {
		text := p.text
		if row := t.byPiece[p.id]; row != nil {
			if len(row.rest) == 0 {
				continue
			}
			text = ""
			for _, w := range row.rest {
				text += w.gap + " " + w.text
			}
			text = strings.TrimSpace(text)
		}
		if s.Count += p.count; p.count > 0 {
			s.Lines = append(s.Lines, Line{p.line, quote(text)})
		}
	}
	if n := len(s.Lines); n > maxListed {
		s.Lines, s.Note = slices.Delete(s.Lines, maxListed/2, n-maxListed/2), words.Of("check.someSkipped")
	} else if n < s.Count {
		s.Note = words.Of("check.skippedOnce")
	}
	return s
}
