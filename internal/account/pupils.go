package account

import (
	"context"
	"strconv"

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
