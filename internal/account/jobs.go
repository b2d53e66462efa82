package account

import (
	"context"
	"fmt"

	"github.com/hanoi/hanoi/internal/store"
)

// A job is work on any number of a player's games. The database holds what is
// left of it, so a failure loses nothing: the sweep takes it up, and logs its errors.
type job struct {
	name     string
	playerID int64
	step     store.Step
}

// stepsInRequest finishes a job of some hundreds of games before the reply.
const stepsInRequest = 5

// start does a job's first steps, and leaves any more to go on after the reply.
func (s *Service) start(ctx context.Context, j job) {
	for range stepsInRequest {
		more, err := j.step(ctx, j.playerID)
		if err != nil {
			break
		}
		if !more {
			return
		}
	}
	s.carryOn(ctx, j)
}

func (s *Service) carryOn(ctx context.Context, j job) {
	s.jobs.DoChan(fmt.Sprint(j.name, j.playerID), func() (any, error) {
		return nil, j.step.Finish(context.WithoutCancel(ctx), j.playerID)
	})
}
