package class

import (
	"context"
	"errors"

	"github.com/hanoi/hanoi/internal/allowance"
	"github.com/hanoi/hanoi/internal/play"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// A Task is a puzzle in its place in a class's order.
type Task struct {
	ID     int64
	Place  int
	Puzzle puzzle.Puzzle // the one that it is played as
}

// Title names the task with its number.
func (t Task) Title() words.Phrase { return puzzle.TaskTitle(t.Place, t.Puzzle) }

func (s *Service) tasks(ctx context.Context, classID int64) ([]Task, error) {
	stored, err := s.store.Tasks(ctx, classID)
	tasks := make([]Task, len(stored))
	for i := 0; i < len(stored) && err == nil; i++ {
		tasks[i] = Task{ID: stored[i].ID, Place: stored[i].Place}
		tasks[i].Puzzle, err = puzzle.Settable(stored[i].Puzzle)
	}
	return tasks, err
}

// Task returns one of the class's tasks by the id in an address.
func (t Teacher) Task(ctx context.Context, id string) (Task, error) {
	tasks, err := t.service.tasks(ctx, t.Class.ID)
	if err != nil {
		return Task{}, err
	}
	for _, task := range tasks {
		if task.ID == parseID(id) {
			return task, nil
		}
	}
	return Task{}, play.ErrNoTask
}

// AddTask sets a puzzle by its name or address. Seen is how many tasks the form's page listed, or -1.
func (t Teacher) AddTask(ctx context.Context, typed string, seen int) error {
	chosen, err := puzzle.ChooseTask(typed)
	if refusal, ok := errors.AsType[*problem.Error](err); ok {
		return &problem.Error{Kind: problem.Invalid, Field: "puzzle", Message: refusal.Message}
	}
	if err != nil {
		return err
	}
	return t.addTasks(ctx, []puzzle.Puzzle{chosen}, seen)
}

// AddFirstLesson sets the towers of one to five disks.
func (t Teacher) AddFirstLesson(ctx context.Context, seen int) error {
	return t.addTasks(ctx, puzzle.TowersToSet()[:5], seen)
}

func (t Teacher) addTasks(ctx context.Context, puzzles []puzzle.Puzzle, seen int) error {
	if err := allowance.Spend(ctx, len(puzzles)*allowance.ClassSize); err != nil {
		return err
	}
	names := make([]string, len(puzzles))
	for i, puzzle := range puzzles {
		names[i] = puzzle.Name
	}
	err := t.service.store.AddTasks(ctx, t.Class.ID, names, seen)
	if errors.Is(err, store.ErrFull) {
		return &problem.Error{Kind: problem.Full, Field: "puzzle", Message: words.Of("class.tooManyTasks", "most", store.MaxTasks)}
	}
	return explainGone(err)
}

// PlaceTask moves a task to another place in the order.
func (t Teacher) PlaceTask(ctx context.Context, task Task, place int) error {
	return explainGone(t.service.store.PlaceTask(ctx, t.Class.ID, task.ID, place))
}

// RemoveTask deletes a task, and every game played on it.
func (t Teacher) RemoveTask(ctx context.Context, task Task) error {
	return explainGone(t.service.store.RemoveTask(ctx, t.Class.ID, task.ID))
}
