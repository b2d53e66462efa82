package class

import "context"

// A Member is a pupil at their own class. Only [Service.Visit] makes one.
type Member struct {
	service *Service
	Class   Class
	Pupil   Pupil
}

// Progress returns a roster of this pupil alone.
func (m Member) Progress(ctx context.Context) (Roster, error) {
	open, err := m.service.store.PupilsOpenTries(ctx, m.Pupil)
	if err != nil {
		return Roster{}, err
	}
	work, err := m.service.store.PupilWork(ctx, m.Pupil.ID)
	if err != nil {
		return Roster{}, err
	}
	return m.service.roster(ctx, m.Class.ID, []Pupil{m.Pupil}, work, open)
}

// Standings returns the class's leaderboard, if its teacher has chosen to have one.
func (m Member) Standings(ctx context.Context) ([]Standing, error) {
	if !m.Class.HasLeaderboard {
		return nil, nil
	}
	results, err := m.service.classRoster(ctx, m.Class.ID, nil)
	return results.Standings(), err
}
