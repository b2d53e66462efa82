// Package play holds the use cases of playing: keeping games, ranking them and
// looking back at them. It knows nothing of HTTP.
package play

import (
	"context"
	"crypto/rand"
	"errors"
	"strconv"
	"sync"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/store"
)

// A Service runs the use cases. It is safe for concurrent use.
type Service struct {
	store   *store.Store
	now     func() time.Time
	dailies sync.Map // day → store.Daily, which never changes once made
}

// New returns a service that reads the time from now.
func New(s *store.Store, now func() time.Time) *Service {
	return &Service{store: s, now: now}
}

// Guest is the owner tag of a visitor who is not signed in.
const Guest = "guest"

// OwnerTag returns the tag that a device puts on the games that a session plays.
func OwnerTag(session store.Session) string {
	if session.PlayerID == 0 {
		return Guest
	}
	return strconv.FormatInt(session.PlayerID, 10)
}

// NewGameID returns an id for a game that has not begun.
func NewGameID() string { return rand.Text() }

// A LiveGame is a game as a player sees it.
type LiveGame struct {
	Puzzle Puzzle
	Stored *store.Game // with Version 0 if the server has none of it
	Game   *game.Game
	Age    int64   // milliseconds since the first lift
	Times  []int64 // of each input; nil unless the page needs the whole log

	Hint     *game.Hint
	Standing *Standing // for a win on a leaderboard's puzzle
}

// Current returns the game of a puzzle that a session's owner played most
// recently, or a new one.
func (s *Service) Current(ctx context.Context, session store.Session, puzzle Puzzle) (*LiveGame, error) {
	stored, err := s.store.CurrentGame(ctx, session.Owner(), puzzle.Name)
	if errors.Is(err, store.ErrNotFound) {
		stored, err = s.unstored(NewGameID(), puzzle), nil
	}
	if err != nil {
		return nil, err
	}
	live, err := s.replayStored(puzzle, stored)
	if err != nil {
		return nil, err
	}
	if live.Times, err = s.store.Times(ctx, stored); err != nil {
		return nil, err
	}
	return live, s.addStanding(ctx, live)
}

func (s *Service) unstored(id string, puzzle Puzzle) *store.Game {
	return &store.Game{ID: id, Result: store.Result{Puzzle: puzzle.Name, Ranking: puzzle.Ranking}, CreatedAt: s.now().UnixMilli()}
}

func (s *Service) replayStored(puzzle Puzzle, stored *store.Game) (*LiveGame, error) {
	g, err := game.Replay(puzzle.Puzzle, stored.Log)
	if err != nil {
		return nil, err
	}
	live := &LiveGame{Puzzle: puzzle, Stored: stored, Game: g}
	if g.Started() {
		live.Age = max(s.now().UnixMilli()-stored.StartedAt, stored.Ms)
	}
	return live, nil
}

// Advise adds a hint to a game that is marked as assisted.
func (t *LiveGame) Advise() error {
	if !t.Stored.Assisted {
		return nil
	}
	solver, err := game.NewSolver(t.Puzzle.Puzzle)
	if err != nil {
		return err
	}
	if hint, ok := solver.Hint(t.Game); ok {
		t.Hint = &hint
	}
	return nil
}

// LastEvent returns what the inputs from an offset on amounted to: the last
// one's event, or the refusal that it tidied up after.
func (t *LiveGame) LastEvent(offset int) (game.Event, bool) {
	if offset < 0 || offset >= len(t.Stored.Log) {
		return game.Event{}, false
	}
	g, err := game.Replay(t.Puzzle.Puzzle, t.Stored.Log[:offset])
	if err != nil {
		return game.Event{}, false
	}
	var last game.Event
	for _, input := range t.Stored.Log[offset:] {
		if event, _ := g.Apply(input); last.Effect != game.Refused {
			last = event
		}
	}
	return last, true
}
