package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"strconv"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// A Moderator acts on other people's accounts, and each action is recorded.
type Moderator struct {
	service *Service
	visitor *Visitor // nil for the operator
}

// Moderator returns a visitor's powers, if the operator has given them any.
func (s *Service) Moderator(v *Visitor) (m Moderator, ok bool) {
	if !v.Moderator {
		return Moderator{}, false
	}
	return Moderator{s, v}, true
}

func (m Moderator) actor() store.Actor {
	actor := store.Actor{At: m.service.now().UnixMilli()}
	if m.visitor != nil {
		actor.Name = m.visitor.PlayerName
	}
	return actor
}

// Powers are what a moderator may do to one account. The operator may do everything.
type Powers struct {
	Rename, Ban bool // to anyone but another moderator
	Reset       bool // which opens the account, and so never that of someone with a class or with powers of their own
}

// PowersOver returns the moderator's powers over a player.
func (m Moderator) PowersOver(ctx context.Context, player Player) (Powers, error) {
	if m.visitor == nil {
		return Powers{true, true, true}, nil
	}
	hasClass, err := m.service.store.HasClass(ctx, player.ID)
	return Powers{Rename: !player.Moderator || player.ID == m.visitor.PlayerID, Ban: !player.Moderator, Reset: !player.Moderator && !hasClass && err == nil}, err
}

var (
	errOperatorOnly = problem.New(problem.Forbidden, "admin.operatorOnly")
	errNoAccount    = problem.New(problem.NotFound, "admin.noAccount")
)

func explainGone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errNoAccount
	}
	return explainConflict(err)
}

// Find returns a page of the players whose name holds a text, and whether there may be more.
func (m Moderator) Find(ctx context.Context, typed string) (players []Player, more bool, err error) {
	if key := nameKey(typed); key != "" {
		players, err = m.service.store.FindPlayers(ctx, key)
	}
	return players, len(players) == store.PageSize, err
}

// Player returns an account by its id, as an address has it.
func (m Moderator) Player(ctx context.Context, id string) (Player, error) {
	number, err := strconv.ParseInt(id, 10, 64)
	if err != nil {
		return Player{}, errNoAccount
	}
	player, err := m.service.store.Player(ctx, number)
	if player.PupilOf != 0 {
		return Player{}, errNoAccount
	}
	return player, explainGone(err)
}

// Rename gives a player another name.
func (m Moderator) Rename(ctx context.Context, player Player, newName string) error {
	if may, err := m.PowersOver(ctx, player); err != nil || !may.Rename {
		return cmp.Or[error](err, errOperatorOnly)
	}
	name, err := parseName(newName)
	if err != nil {
		return err
	}
	return explainGone(m.service.store.Rename(ctx, player.ID, name.shown, name.key, m.actor()))
}

// SetBanned bans a player, or lets them back in.
func (m Moderator) SetBanned(ctx context.Context, player Player, banned bool) error {
	if may, err := m.PowersOver(ctx, player); err != nil || !may.Ban {
		return cmp.Or[error](err, errOperatorOnly)
	}
	return explainGone(m.service.store.SetBanned(ctx, player.ID, banned, m.actor()))
}

// Issued are the secrets that a player is handed for a new or reset account.
type Issued struct{ Password, RecoveryCode string }

func issued(token string, r *store.Receipt) Issued {
	return Issued{issuedPassword(token, r), recoveryCode(token, r)}
}

func randomIssue() Issued { return issued(rand.Text(), &store.Receipt{}) }

func (s *Service) hashIssued(ctx context.Context, i Issued) (store.Secrets, error) {
	passwordHash, err := s.hashPassword(ctx, i.Password)
	return store.Secrets{PasswordHash: passwordHash, RecoveryHash: hashRecoveryCode(i.RecoveryCode)}, err
}

func (m Moderator) reset(ctx context.Context, player Player, to Issued, receipt *store.Receipt) error {

	secrets, err := m.service.hashIssued(ctx, to)
	if err != nil {
		return err
	}
	return explainGone(m.service.store.ResetPassword(ctx, player, secrets, m.actor(), receipt))
}

// ResetPassword ends a player's sessions, and gives them the secrets that
// [Moderator.Issued] returns. The stamp is the player's when the form was drawn.
func (m Moderator) ResetPassword(ctx context.Context, player Player, stamp string) error {
	sent := submission{resetForm, []string{strconv.FormatInt(player.ID, 10), stamp}}
	return m.service.once(ctx, m.visitor, sent, func() error {
		if may, err := m.PowersOver(ctx, player); err != nil || !may.Reset {
			return cmp.Or[error](err, errOperatorOnly)
		}
		if stamp != Stamp(player) {
			return problem.New(problem.Invalid, "admin.resetMeanwhile")
		}
		receipt := m.service.newReceipt(m.visitor.Token, sent)
		return m.reset(ctx, player, issued(m.visitor.Token, receipt), receipt)
	})
}

// Issued returns a player's secrets if this session reset them in the last ten minutes, and they still work.
func (m Moderator) Issued(ctx context.Context, player Player) (Issued, error) {
	receipt, err := m.service.receipt(ctx, m.visitor)
	secrets := issued(m.visitor.Token, &receipt)
	if err != nil || hashRecoveryCode(secrets.RecoveryCode) != player.RecoveryHash {
		return Issued{}, err
	}
	if works, err := m.service.passwordMatches(ctx, secrets.Password, player.PasswordHash); !works {
		return Issued{}, err
	}
	return secrets, nil
}

// A Score is a player's finished game.
type Score = store.Replay

// Score returns the game behind a replay's id, if it is a player's.
func (m Moderator) Score(ctx context.Context, replayID string) (score Score, err error) {
	if err = store.ErrNotFound; isText(replayID) {
		score, err = m.service.store.Replay(ctx, replayID)
	}
	switch {
	case errors.Is(err, store.ErrNotFound), score.IsPrivate:
		return Score{}, problem.New(problem.NotFound, "admin.noGame")
	case err == nil && score.PlayerID == 0:
		return score, problem.New(problem.Invalid, "admin.guestGame")
	}
	return score, err
}

// RemoveScore takes a game off the leaderboards for good.
func (m Moderator) RemoveScore(ctx context.Context, score Score) error {
	return explainGone(m.service.store.RemoveScore(ctx, score.Game, m.actor()))
}
