package views

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"
)

// memoSize is well above what the site's own boards need. Another program's may be of any size.
const memoSize = 10_000

// A memo keeps pieces of the board that every click would otherwise put together
// again. Its key must hold all that a piece depends on.
type memo[Key comparable] struct {
	mu     sync.RWMutex
	pieces map[Key]string
}

func (m *memo[Key]) get(key Key) (piece string, ok bool) {
	m.mu.RLock()
	defer m.mu.RUnlock()
	piece, ok = m.pieces[key]
	return piece, ok
}

func (m *memo[Key]) put(key Key, piece string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.pieces == nil || len(m.pieces) == memoSize {
		m.pieces = map[Key]string{}
	}
	m.pieces[key] = piece
}

// render writes the markup that draw makes of a key.
func (m *memo[Key]) render(ctx context.Context, w io.Writer, key Key, draw func(Key) templ.Component) error {
	markup, ok := m.get(key)
	if !ok {
		var text strings.Builder
		if err := draw(key).Render(ctx, &text); err != nil {
			return err
		}
		markup = text.String()
		m.put(key, markup)
	}
	_, err := io.WriteString(w, markup)
	return err
}
