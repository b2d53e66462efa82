package store

import (
	"context"
	"errors"
	"strconv"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/ranking"
)

// FirstFinishState is how an owner stands with a puzzle that counts only the first finish.
type FirstFinishState struct {
	First  *Game // the first finish, if there is one
	Hinted bool  // some try had a hint
	IsFull bool  // the one attempt reached the limit of inputs, and was ended
}

// MaxInputs is the longest log that a game may have.
const MaxInputs = 20_000

const (
	selectFirstFinish = `SELECT ` + gameColumns + ` FROM games WHERE puzzle = ? AND won_at > 0 AND unranked <> 'not-first' AND `
	selectFirstHint   = `SELECT hinted_at FROM games WHERE puzzle = ? AND assisted AND `
	unfinishedTries   = ` FROM games WHERE puzzle = ? AND finished_at = 0 AND `
)

// An attempt can end only with no room left to take its moves back, and those are at most half its inputs.
var selectFullAttempt = `SELECT COUNT(*) FILTER (WHERE ended AND LENGTH(log) > ` + strconv.Itoa(MaxInputs/2) + `) > 0` + unfinishedTries

// FirstFinishState returns an owner's first finish of a puzzle or, until then, how their attempt stands.
func (s *Store) FirstFinishState(ctx context.Context, owner Owner, puzzle string) (state FirstFinishState, err error) {
	where, id := owner.where()
	var first []Game
	if err := s.reader.list(ctx, &first, selectFirstFinish+where+` ORDER BY won_at LIMIT 1`, puzzle, id); err != nil {
		return state, err
	}
	if len(first) > 0 {
		return FirstFinishState{First: &first[0], Hinted: first[0].Assisted}, nil
	}
	var hints []int64
	err = errors.Join(
		s.reader.list(ctx, &hints, selectFirstHint+where+` LIMIT 1`, puzzle, id),
		s.reader.get(ctx, &state.IsFull, selectFullAttempt+where, puzzle, id))
	state.Hinted = len(hints) > 0
	return state, err
}

// settleFirstFinish makes all of an owner's boards of a daily one attempt, in whatever order they arrive.
// A hint on any of them before the first finish makes it assisted, and it is timed from the earliest first lift.
func (t *tx) settleFirstFinish(g *Game) (isLater, attemptWasFull bool, err error) {
	first, err := t.lockFirstFinish(g.Owner, g.Puzzle)
	switch {
	case errors.Is(err, ErrNotFound):
		err = nil
	case err != nil:
	case !g.Won() || g.WinReceivedAt >= first.WinReceivedAt:
		return true, false, t.amendFirstFinish(first, g)
	default: // a guest's earlier finish has joined the account
		err = t.unrank(first, ranking.WhyNot(ranking.Win{Barred: first.Unranked, IsLaterFinish: true}))
	}
	if err == nil {
		err = t.inheritHint(g)
	}
	if err != nil || !g.Won() {
		return false, false, err
	}
	where, id := g.where()
	var earliest int64
	err = errors.Join(
		t.get(&attemptWasFull, selectFullAttempt+where+` AND id <> ?`, g.Puzzle, id, g.ID),
		t.get(&earliest, `SELECT COALESCE(MIN(started_at), 0)`+unfinishedTries+where+` AND started_at > 0 AND COALESCE(origin, id) <> ?`, g.Puzzle, id, g.Family()))
	g.timeFrom(earliest)
	return false, attemptWasFull, err
}

// timeFrom moves a win's start back to an earlier first lift, unless its day had closed.
func (g *Game) timeFrom(firstLift int64) (changed bool) {
	if firstLift == 0 || firstLift >= g.StartedAt || g.Unranked == ranking.DayClosed {
		return false
	}
	g.Ms, g.StartedAt = g.Ms+g.StartedAt-firstLift, firstLift
	g.Score = game.Score(g.Moves, g.Par, g.Ms)
	return true
}

// lockFirstFinish makes an owner's tries take turns, or two could each be the first.
func (t *tx) lockFirstFinish(owner Owner, puzzle string) (first Game, err error) {
	where, id := owner.where()
	if err := t.lockOwner(owner); err != nil {
		return first, err
	}
	err = t.get(&first, selectFirstFinish+where+` ORDER BY won_at LIMIT 1`, puzzle, id)
	return first, err
}

func (t *tx) lockOwner(owner Owner) error {
	owners, id := "players", owner.PlayerID
	if id == 0 {
		owners, id = "sessions", owner.SessionID
	}
	return t.exec(`SELECT 1 FROM `+owners+` WHERE id = ?`+t.locking(`NO KEY UPDATE`), id)
}

func (t *tx) inheritHint(g *Game) error {
	where, id := g.where()
	var hints []int64
	err := t.list(&hints, selectFirstHint+where+` AND id <> ? ORDER BY hinted_at LIMIT 1`, g.Puzzle, id, g.ID)
	if len(hints) > 0 && !g.Assisted && (!g.Won() || hints[0] <= g.WinMadeAt) {
		g.Assisted, g.HintedAt = true, hints[0]
	}
	return err
}

// amendFirstFinish is for another board that the server hears of after the first finish.
func (t *tx) amendFirstFinish(first Game, other *Game) error {
	if first.Family() != other.Family() && first.timeFrom(other.StartedAt) {
		err := t.exec(`UPDATE games SET ms = ?, score = ?, started_at = ?, version = version + 1 WHERE id = ?`, first.Ms, first.Score, first.StartedAt, first.ID)
		if err != nil {
			return err
		}
		if first.PlayerID != 0 {
			if err := errors.Join(t.withdrawEntry(first.PlayerID, first.Puzzle), t.enterLeaderboards(&first)); err != nil {
				return err
			}
		}
	}
	if !other.Assisted {
		return nil
	}
	return t.applyLateHint(first, other.HintedAt)
}
