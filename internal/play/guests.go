package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// guestPageSize is how many guest games one form lists.
const guestPageSize = 50

// A GuestGame is one that a browser's guest finished or moved in, and that could join an account.
type GuestGame struct {
	ID     string
	Puzzle Puzzle
	Moves  int
	Won    bool
	Idle   time.Duration // since it was last played

	arrivedAt int64
}

// IsRecent reports whether whoever signs up now probably played the game.
func (g GuestGame) IsRecent() bool { return g.Idle <= 30*time.Minute }

// Mark stands for the game as a form listed it. It changes when the game is won.
func (g GuestGame) Mark() string {
	if g.Won {
		return g.ID + ".won"
	}
	return g.ID
}

func lastArrivedFirst(a, b GuestGame) int {
	return cmp.Or(cmp.Compare(b.arrivedAt, a.arrivedAt), cmp.Compare(b.ID, a.ID))
}

// GuestGames returns a page of a browser's guest games, the last to arrive first,
// and the cursor of the next page. A game that is named comes first, however old.
func (s *Service) GuestGames(ctx context.Context, session store.Session, namedID, cursor string) (games []GuestGame, next string, err error) {
	before, err := parseGuestCursor(cursor)
	if err != nil || session.ID == 0 {
		return nil, "", err
	}
	unfinished, err := s.unfinishedGuestGames(ctx, session.ID)
	if err != nil {
		return nil, "", err
	}
	wins, err := s.store.GuestWins(ctx, session.ID, before.arrivedAt, before.ID, guestPageSize+1)
	if err != nil {
		return nil, "", err
	}
	if games, err = s.describeGuestWins(ctx, wins); err != nil {
		return nil, "", err
	}
	games = slices.DeleteFunc(append(games, unfinished...), func(g GuestGame) bool { return lastArrivedFirst(before, g) >= 0 })
	slices.SortFunc(games, lastArrivedFirst)
	if len(games) > guestPageSize {
		games = games[:guestPageSize]
		next = fmt.Sprintf("%x.%s", games[guestPageSize-1].arrivedAt, games[guestPageSize-1].ID)
	}
	named, err := s.guestGame(ctx, session.ID, namedID, unfinished)
	return append(named, slices.DeleteFunc(games, func(g GuestGame) bool { return g.ID == namedID })...), next, err
}

func parseGuestCursor(cursor string) (GuestGame, error) {
	if cursor == "" {
		return GuestGame{arrivedAt: math.MaxInt64}, nil
	}
	at, id, _ := strings.Cut(cursor, ".")
	arrivedAt, err := strconv.ParseUint(at, 16, 63)
	if err != nil || !validID(id) {
		return GuestGame{}, problem.New(problem.Invalid, "guests.badPage")
	}
	return GuestGame{ID: id, arrivedAt: int64(arrivedAt)}, nil
}

// guestGame returns a list of the one game with an id, or of none.
func (s *Service) guestGame(ctx context.Context, sessionID int64, id string, unfinished []GuestGame) ([]GuestGame, error) {
	if i := slices.IndexFunc(unfinished, func(g GuestGame) bool { return g.ID == id }); i >= 0 {
		return []GuestGame{unfinished[i]}, nil
	}
	if !validID(id) {
		return nil, nil
	}
	win, err := s.store.GuestWin(ctx, sessionID, id)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	return s.describeGuestWins(ctx, []store.GuestWin{win})
}

func (s *Service) describeGuestWins(ctx context.Context, wins []store.GuestWin) (games []GuestGame, err error) {
	for _, win := range wins {
		puzzle, err := s.Puzzle(ctx, win.Puzzle)
		if err != nil {
			return nil, err
		}
		games = append(games, GuestGame{
			ID: win.ID, Puzzle: puzzle, Moves: win.Moves, Won: true,
			Idle: s.now().Sub(time.UnixMilli(win.WinMadeAt)), arrivedAt: win.WinReceivedAt,
		})
	}
	return games, nil
}

func (s *Service) unfinishedGuestGames(ctx context.Context, sessionID int64) (games []GuestGame, err error) {
	unfinished, err := s.Unfinished(ctx, store.Session{ID: sessionID})
	for _, live := range unfinished {
		g := live.Stored
		games = append(games, GuestGame{
			ID: g.ID, Puzzle: live.Puzzle, Moves: live.Game.Moves(),
			Idle: s.now().Sub(time.UnixMilli(g.PlayedAt)), arrivedAt: max(g.CreatedAt, g.MovedAt),
		})
	}
	return games, err
}

// ClaimOf reads a form's ticks. Text that cannot be a game's id is nobody's game, and is dropped.
func ClaimOf(ticked []string, allWins bool) (store.Claim, error) {
	if len(ticked) > guestPageSize+1 {
		return store.Claim{}, problem.New(problem.Invalid, "guests.tooMany")
	}
	return store.Claim{GameIDs: slices.DeleteFunc(slices.Clone(ticked), func(id string) bool { return !validID(id) }), AllWins: allWins}, nil
}

// Arrivals returns the ids of the guest games that a form would have listed, had
// they come in time. It takes the marks that the form did list, and what it claimed.
func (s *Service) Arrivals(ctx context.Context, session store.Session, listed []string, claim store.Claim) (ids []string, err error) {
	games, _, err := s.GuestGames(ctx, session, "", "")
	// Older games have moved up into the places of those that were claimed.
	for _, g := range games[:min(len(games), max(guestPageSize-len(claim.GameIDs), 1))] {
		if !slices.Contains(listed, g.Mark()) && (g.Won || !claim.AllWins) {
			ids = append(ids, g.ID)
		}
	}
	return ids, err
}
