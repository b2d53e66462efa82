package play

import (
	"context"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

const (
	// recentFor is no longer than a request may take between its read and its
	// write, so a remembered game meets no race that a game just read does not.
	recentFor = 2 * time.Second

	recentBytes  = 2 << 20 // in each of two generations
	bytesPerGame = 512     // beside its log and times
)

// updateRecent spares a click its read, by guessing that the game is as this
// instance last saved it. Only a write that passes the version check proves the
// guess. On any other outcome it is not done, and the caller reads the game.
func (s *Service) updateRecent(ctx context.Context, session store.Session, ref GameRef, decide decision) (live *LiveGame, done bool, err error) {
	guess, ok := s.recent.take(ref.ID, s.now())
	if !ok {
		return nil, false, nil
	}
	version := guess.Version
	live, err = s.attempt(ctx, session, ref, decide, func(context.Context, string) (*store.Game, error) { return &guess, nil })
	return live, errors.Is(err, store.ErrUnavailable) || err == nil && live.Stored.Version > version, err
}

// recentGames holds the unfinished games that were saved a moment ago. When
// the new generation is full or old, the one before it is dropped.
type recentGames struct {
	mu       sync.Mutex
	old, new map[string]recentGame
	began    time.Time
	bytes    int
}

type recentGame struct {
	*store.Game
	savedAt time.Time
}

func (g recentGame) size() int { return bytesPerGame + len(g.Log) + len(g.RecentGaps) }

func (r *recentGames) add(g store.Game, now time.Time) {
	if g.Won() {
		return
	}
	// These may be pieces of a large request, which they would keep alive.
	g.ID, g.Puzzle, g.Origin, g.Log = strings.Clone(g.ID), strings.Clone(g.Puzzle), strings.Clone(g.Origin), strings.Clone(g.Log)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.new == nil || r.bytes > recentBytes || now.Sub(r.began) > recentFor {
		r.old, r.new, r.began, r.bytes = r.new, map[string]recentGame{}, now, 0
	}
	saved := recentGame{&g, now}
	r.new[g.ID] = saved
	r.bytes += saved.size()
}

// take forgets the game, so that a wrong guess is made only once.
func (r *recentGames) take(id string, now time.Time) (store.Game, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	g, ok := r.new[id]
	if ok {
		r.bytes -= g.size()
	} else {
		g, ok = r.old[id]
	}
	delete(r.new, id)
	delete(r.old, id)
	if !ok || now.Sub(g.savedAt) > recentFor {
		return store.Game{}, false
	}
	return *g.Game, true
}
