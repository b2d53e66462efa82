package check

import "strings"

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

// skipped returns the first few different lines that hold no move, and the number of all such lines.
func (t *table) skipped() (listed []Line, count int) {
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
		if count += p.count; p.count > 0 && len(listed) < maxListed {
			listed = append(listed, Line{p.line, quote(text)})
		}
	}
	return listed, count
}
