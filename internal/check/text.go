package check

import (
	"bufio"
	"bytes"
	"io"

	"github.com/hanoi/hanoi/internal/problem"
)

// The limits of one check.
const (
	MaxBytes = 256 << 20

	maxPieces   = 5_000_000
	maxVariety  = 2 << 20 // bytes of pieces that differ in more than a large number
	maxPieceLen = 2048
)

var (
	errTooLarge  = problem.New(problem.TooLarge, "check.tooLarge", "megabytes", MaxBytes>>20, "lines", maxPieces)
	errTooVaried = problem.New(problem.TooLarge, "check.tooVaried", "megabytes", maxVariety>>20)
	errNotText   = problem.New(problem.Invalid, "check.notText")
)

// A piece is a line, or whatever else may hold one move. A long game repeats a few hundred of them.
type piece struct {
	id    int
	text  string
	words []word
	line  int // where it first stands
	count int
}

// An entry is a piece at its place in the text.
type entry struct{ piece, line int32 }

// A text is an output, cut into pieces.
type text struct {
	pieces  []*piece // each once
	entries []entry
	byLines bool
}

func (t *text) pieceAt(place int) *piece { return t.pieces[t.entries[place].piece] }

func (t *text) lineAt(place int) int { return int(t.entries[place].line) }

func cut(input io.Reader, c cutter) (*text, error) {
	t, known := &text{byLines: c == byLines}, map[string]*piece{}
	scanner := bufio.NewScanner(input)
	scanner.Buffer(make([]byte, 64<<10), 64<<10)
	scanner.Split(c.split)
	var key []byte
	lines, variety := lineCounter{line: 1}, 0
	for scanner.Scan() {
		raw := scanner.Bytes()
		content := bytes.TrimLeft(raw, " \t\r\n")
		lines.pass(raw[:len(raw)-len(content)])
		line := lines.line
		if lines.pass(content); len(content) == 0 {
			continue
		}
		key = appendKey(key[:0], content)
		p := known[string(key)]
		if p == nil {
			if variety += len(key); variety > maxVariety {
				return nil, errTooVaried
			}
			if bytes.IndexByte(content, 0) >= 0 {
				return nil, errNotText
			}
			p = &piece{id: len(t.pieces), text: visible(string(content)), line: line}
			p.words = wordsOf(p.text)
			known[string(key)], t.pieces = p, append(t.pieces, p)
		}
		if len(p.words) == 0 && (!t.byLines || p.text == "") {
			continue
		}
		if len(t.entries) == maxPieces {
			return nil, errTooLarge
		}
		p.count++
		t.entries = append(t.entries, entry{int32(p.id), int32(line)})
	}
	return t, scanner.Err()
}

// appendKey writes every large number alike, so that numbering its steps does not make each line new.
func appendKey(key, content []byte) []byte {
	for i := 0; i < len(content); {
		start := i
		for i < len(content) && content[i]-'0' > 9 {
			i++
		}
		key, start = append(key, content[start:i]...), i
		for i < len(content) && content[i]-'0' <= 9 {
			i++
		}
		run := content[start:i]
		isGroup := len(run) == 3 && start > 1 && content[start-2]-'0' <= 9 && (content[start-1] == ',' || content[start-1] == '.')
		if len(run) > 2 && (isGroup || len(bytes.TrimLeft(run, "0")) > 2) && !opensAddress(content[:start]) {
			run = []byte("100")
		}
		key = append(key, run...)
	}
	return key
}

// opensAddress reports whether the digits that follow are part of a name such as “Peg@1b6d3586”.
func opensAddress(before []byte) bool {
	before = bytes.TrimRight(before[max(len(before)-20, 0):], "0123456789abcdefABCDEF")
	return bytes.HasSuffix(before, []byte("@")) || bytes.HasSuffix(before, []byte("0x"))
}

// A lineCounter takes LF, CRLF and CR for line ends.
type lineCounter struct {
	line int
	last byte
}

func (c *lineCounter) pass(data []byte) {
	for _, b := range data {
		if b == '\r' || b == '\n' && c.last != '\r' {
			c.line++
		}
		c.last = b
	}
}
