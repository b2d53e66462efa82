package account

import (
	"context"
	"strconv"
	"time"

	"github.com/hanoi/hanoi/internal/store"
)

// Wrong codes allowed in a minute. docs/security.md works out how long guessing one would take.
const (
	guessesPerBrowser = 30
	guessesPerAddress = 300
)

// classroomKey stands for a network that a class's teacher has been on today.
func classroomKey(v *Visitor, classID int64) string {
	return hash("classroom " + v.Address + " " + strconv.FormatInt(classID, 10))
}

// NoteClassroom lets a class's codes work from its teacher's network, however many wrong ones come from there.
func (s *Service) NoteClassroom(ctx context.Context, teacher *Visitor, classID int64) error {
	key, now := classroomKey(teacher, classID), s.now().UnixMilli()
	noted, err := s.store.IsCounting(ctx, key, now)
	if err == nil && !noted {
		_, err = s.store.Attempt(ctx, now, []store.Throttle{{KeyHash: key, Limit: 1, Window: 24 * time.Hour}})
	}
	return err
}

// CountGuess throttles a code that led to a class, or to none if the id is 0.
// Past the limit a right code gets the same answer as a wrong one.
func (s *Service) CountGuess(ctx context.Context, v *Visitor, classID int64) error {
	if inClassroom, err := s.store.IsCounting(ctx, classroomKey(v, classID), s.now().UnixMilli()); err != nil || inClassroom {
		return err
	}
	throttles := []store.Throttle{
		{KeyHash: hash("codes " + v.TokenHash), Limit: guessesPerBrowser, Window: time.Minute},
		{KeyHash: hash("codes " + v.Address), Limit: guessesPerAddress, Window: time.Minute},
	}
	err := s.attempt(ctx, "wait.failures", throttles...)
	if err != nil || classID == 0 {
		return err
	}
	return s.store.Refund(ctx, throttles)
}
