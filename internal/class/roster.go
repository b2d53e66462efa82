package class

import (
	"context"
	"fmt"
	"time"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/store"
)

// A Roster is how far each pupil is with each task.
type Roster struct {
	Tasks []Task
	Rows  []Row
}

// A Row is one pupil's part of a roster, with a cell for each task.
type Row struct {
	Pupil Pupil
	Cells []Cell
}

// A Cell is one pupil's work on one task. Its figures are those of the best
// win or, until there is one, of the latest open game.
type Cell struct {
	State       State  `json:"state"`
	Moves       int    `json:"moves"`
	Ms          int64  `json:"ms"`
	Assisted    bool   `json:"assisted"`
	Tries       int    `json:"tries"`
	HintedTries int    `json:"tries_with_hints"`
	ReplayID    string `json:"replay,omitempty"` // of the best win
	Stuck       Stuck  `json:"-"`

	playedAt int64
}

// A State is how far a pupil is with a task. Pages and exports hold these words.
type State string

// The states. A task stays done when its pupil plays it again.
const (
	Waiting State = "waiting"
	Playing State = "playing"
	Done    State = "done"
)

// Stuck is why a pupil seems to need help, or empty.
type Stuck string

// The reasons.
const (
	Paused     Stuck = "paused"
	Wandering  Stuck = "wandering"
	Restarting Stuck = "restarting"
)

const (
	// A longer pause is more likely the end of the lesson than a puzzled pupil.
	shortestPause, longestPause = 2 * time.Minute, 20 * time.Minute

	manyTries = 4
)

// pauseSpan returns between which moments a last input now counts as a pause.
func (s *Service) pauseSpan() (from, until int64) {
	return s.now() - longestPause.Milliseconds(), s.now() - shortestPause.Milliseconds()
}

// Stamp changes whenever the roster does, and costs far less to find.
func (t Teacher) Stamp(ctx context.Context) (string, error) {
	from, until := t.service.pauseSpan()
	clicks, err := t.service.store.OpenTriesStamp(ctx, t.Class.ID, from, until)
	return fmt.Sprintf("%x.%s", t.Class.Version, clicks), err
}

// Roster returns every pupil's work.
func (t Teacher) Roster(ctx context.Context) (Roster, error) {
	open, err := t.service.store.OpenTries(ctx, t.Class.ID)
	if err != nil {
		return Roster{}, err
	}
	return t.service.classRoster(ctx, t.Class.ID, open)
}

// Results is the roster without the games in play.
func (t Teacher) Results(ctx context.Context) (Roster, error) {
	return t.service.classRoster(ctx, t.Class.ID, nil)
}

func (s *Service) classRoster(ctx context.Context, classID int64, open []store.OpenTry) (Roster, error) {
	pupils, err := s.pupils(ctx, classID)
	if err != nil {
		return Roster{}, err
	}
	work, err := s.store.ClassWork(ctx, classID)
	if err != nil {
		return Roster{}, err
	}
	return s.roster(ctx, classID, pupils, work, open)
}

// roster lays work and open games out. It skips those of a pupil or task that came or went between its reads.
func (s *Service) roster(ctx context.Context, classID int64, pupils []Pupil, work []store.Work, open []store.OpenTry) (r Roster, err error) {
	if r.Tasks, err = s.tasks(ctx, classID); err != nil {
		return r, err
	}
	columns, byPupil, byPlayer := map[int64]int{}, map[int64][]Cell{}, map[int64][]Cell{}
	for i, task := range r.Tasks {
		columns[task.ID] = i
	}
	for _, pupil := range pupils {
		cells := make([]Cell, len(r.Tasks))
		for i := range cells {
			cells[i].State = Waiting
		}
		r.Rows, byPupil[pupil.ID], byPlayer[pupil.PlayerID] = append(r.Rows, Row{pupil, cells}), cells, cells
	}
	for _, w := range work {
		if column, ok := columns[w.TaskID]; ok && byPupil[w.PupilID] != nil {
			byPupil[w.PupilID][column].addWork(w)
		}
	}
	for _, try := range open {
		if column, ok := columns[try.TaskID]; ok && byPlayer[try.PlayerID] != nil {
			if err := byPlayer[try.PlayerID][column].addOpenTry(try, r.Tasks[column].Puzzle.Puzzle); err != nil {
				return r, err
			}
		}
	}
	from, until := s.pauseSpan()
	for _, row := range r.Rows {
		row.markStuck(r.Tasks, from, until)
	}
	return r, nil
}

func (c *Cell) addWork(w store.Work) {
	c.Moves, c.Ms, c.Assisted, c.ReplayID = w.Moves, w.Ms, w.Assisted, w.ReplayID
	c.Tries, c.HintedTries, c.playedAt = w.Tries, w.HintedTries, w.PlayedAt
	switch {
	case w.ReplayID != "":
		c.State = Done
	case w.Tries > 0:
		c.State = Playing
	}
}

func (c *Cell) addOpenTry(try store.OpenTry, puzzle game.Puzzle) error {
	c.Tries, c.playedAt = c.Tries+1, max(c.playedAt, try.PlayedAt)
	if try.Assisted {
		c.HintedTries++
	}
	if c.State == Done {
		return nil
	}
	g, err := game.Replay(puzzle, try.Log)
	if err == nil {
		c.State, c.Moves, c.Ms, c.Assisted = Playing, g.Moves(), try.TimeSpent(), try.Assisted
	}
	return err
}

// markStuck judges only the task that a pupil played last: one that they left for another needs no help now.
func (r Row) markStuck(tasks []Task, pausedFrom, pausedUntil int64) {
	last := 0
	for i, cell := range r.Cells {
		if cell.playedAt > r.Cells[last].playedAt {
			last = i
		}
	}
	if len(r.Cells) == 0 || r.Cells[last].State != Playing {
		return
	}
	switch cell := &r.Cells[last]; {
	case cell.Moves >= 2*tasks[last].Puzzle.Par+10:
		cell.Stuck = Wandering
	case cell.Tries >= manyTries:
		cell.Stuck = Restarting
	case cell.playedAt >= pausedFrom && cell.playedAt <= pausedUntil:
		cell.Stuck = Paused
	}
}
