package account

import (
	"context"
	"fmt"
	"math"

	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/store"
)

// An Action is something that a moderator or the operator did to an account.
type Action = store.Action

// Record returns a page of actions, newest first, and the cursor of the next
// page. They are one player's unless the id is 0.
func (m Moderator) Record(ctx context.Context, playerID int64, cursor string) (actions []Action, next string, err error) {
	before := Action{MadeAt: math.MaxInt64}
	if cursor != "" {
		if _, err := fmt.Sscanf(cursor, "%x.%x", &before.MadeAt, &before.ID); err != nil {
			return nil, "", problem.New(problem.Invalid, "admin.badPage")
		}
	}
	actions, err = m.service.store.Actions(ctx, playerID, before)
	if len(actions) == store.PageSize {
		last := actions[store.PageSize-1]
		next = fmt.Sprintf("%x.%x", last.MadeAt, last.ID)
	}
	return actions, next, err
}
