package account

import (
	"context"
	"strconv"
	"time"

	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/store"
)

// Nickname checks a pupil's name by the rules for a player's, and returns it as shown and as compared.
func Nickname(typed string) (shown, key string, err error) {
	name, err := parseName(typed)
	return name.shown, name.key, err
}

// ClassName checks and tidies a class's name.
func ClassName(typed string) (string, error) {
	name, err := parseNameUpTo(typed, maxClassNameLength)
	return name.shown, err
}

// JoinByNickname makes a pupil with no account, and signs the visitor in to them.
func (s *Service) JoinByNickname(ctx context.Context, v *Visitor, pupil store.Pupil) error {
	sent := submission{joinForm, []string{strconv.FormatInt(pupil.ClassID, 10), pupil.NameKey}}
	return s.once(ctx, v, sent, func() error {
		if err := allowance.Spend(ctx, allowance.PlayerSize); err != nil {
			return err
		}
		return s.signIn(ctx, v, 0, func(r rotation) error {
			r.Receipt = s.newReceipt(r.token, sent)
			return s.store.JoinByNickname(ctx, pupil, r.Rotation)
		})
	})
}

// SignInPupil signs the visitor in to a pupil whose personal code they have given.
func (s *Service) SignInPupil(ctx context.Context, v *Visitor, pupil store.Pupil) error {
	return s.signIn(ctx, v, pupil.PlayerID, func(r rotation) error { return s.store.SignInPupil(ctx, pupil, r.Rotation) })
}

// ErasePupil removes the games of a pupil who has been taken out of their class.
func (s *Service) ErasePupil(ctx context.Context, pupil store.Pupil) {
	s.start(ctx, job{"erase", pupil.PlayerID, s.store.EraseSome})
}

// EraseClasses removes what a teacher's deleted classes held.
func (s *Service) EraseClasses(ctx context.Context, teacherID int64) {
	s.start(ctx, job{"erase classes", teacherID, s.store.EraseSomeOfClasses})
}

// IdleAfter is how long a pupil may be away before a shared computer asks who is there.
const IdleAfter = time.Hour

// sinceRenewal is also how long ago a pupil was last seen, since their every minute renews the session.
func (s *Service) sinceRenewal(v *Visitor) time.Duration {
	return time.Duration(s.expiry()-v.ExpiresAt) * time.Millisecond
}

// IsIdlePupil reports whether the visitor is a pupil who has to say that it is still them.
func (s *Service) IsIdlePupil(v *Visitor) bool {
	return v.PupilOf != 0 && s.sinceRenewal(v) >= IdleAfter
}

// NotePresence records that a pupil is at this browser. It writes once a minute at most.
func (s *Service) NotePresence(ctx context.Context, v *Visitor) error {
	if v.PupilOf == 0 || s.sinceRenewal(v) < time.Minute {
		return nil
	}
	if s.IsIdlePupil(v) {
		if err := s.store.NoteUse(ctx, v.PupilOf, v.PlayerID, s.now().UnixMilli()); err != nil {
			return err
		}
	}
	return s.renew(ctx, v)
}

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
