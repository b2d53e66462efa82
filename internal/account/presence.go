package account

import (
	"context"
	"time"
)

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
		if err := s.store.NoteUse(ctx, v.PupilOf, s.now().UnixMilli()); err != nil {
			return err
		}
	}
	return s.renew(ctx, v)
}
