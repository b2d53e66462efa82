package account

import (
	"context"

	"github.com/hanoi/hanoi/internal/store"
)

// News is what has been done to an account since its player was last told.
type News struct {
	RenamedByModerator, RenamedByOperator bool
	RemovedByModerator, RemovedByOperator int // scores
}

// TakeNews returns the visitor's news, once.
func (s *Service) TakeNews(ctx context.Context, v *Visitor) (news News, err error) {
	if !v.HasNews {
		return news, nil
	}
	actions, err := s.store.TakeNews(ctx, v.PlayerID)
	var renamedAt int64
	for _, a := range actions {
		switch byOperator := a.MadeBy == ""; {
		case a.Kind == store.RemovedScore && byOperator:
			news.RemovedByOperator++
		case a.Kind == store.RemovedScore:
			news.RemovedByModerator++
		case a.MadeAt > renamedAt:
			renamedAt, news.RenamedByOperator, news.RenamedByModerator = a.MadeAt, byOperator, !byOperator
		}
	}
	return news, err
}

// remindOfName is for a player who has just proved who they are, perhaps under a name that they no longer have.
func (s *Service) remindOfName(ctx context.Context, player Player, typed string) error {
	if nameKey(typed) == player.NameKey {
		return nil
	}
	return s.store.RetellRename(ctx, player.ID)
}

// KeepRecordedNames lets players who were renamed under an earlier schema sign in by their old names.
func (s *Service) KeepRecordedNames(ctx context.Context) error {
	return s.store.KeepRecordedNames(ctx, nameKey)
}
