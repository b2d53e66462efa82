package play

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/ranking"
	"github.com/hanoi/hanoi/internal/store"
	"github.com/hanoi/hanoi/internal/words"
)

// ErrNoTask is the same for a task that is gone and for one of somebody else's class.
var ErrNoTask = problem.New(problem.NotFound, "task.missing")

// ErrTaskDeleted is ErrNoTask for one that is known to be gone for good.
var ErrTaskDeleted = fmt.Errorf("%w", ErrNoTask)

// ClassAddress returns the address of a class's page, for its teacher and its pupils alike.
func ClassAddress(id int64) string { return "/classes/" + strconv.FormatInt(id, 10) }

// TaskAddress returns the address of a task's board.
func TaskAddress(id int64) string { return "/tasks/" + strconv.FormatInt(id, 10) }

// Task resolves a task's id to the puzzle that it was set as, under its class's rules.
func (s *Service) Task(ctx context.Context, id string) (Puzzle, error) {
	number, _ := strconv.ParseInt(id, 10, 64) // 0 is no task's
	task, err := s.store.Task(ctx, number)
	if errors.Is(err, store.ErrNotFound) {
		if deleted, err := s.store.WasDeleted(ctx, number); err != nil || deleted {
			return Puzzle{}, cmp.Or(err, ErrTaskDeleted)
		}
		return Puzzle{}, ErrNoTask
	}
	if err != nil {
		return Puzzle{}, err
	}
	set, err := SettablePuzzle(task.Puzzle)
	p := Puzzle{
		Puzzle: set.Puzzle, Name: store.TaskPuzzle(task.ID), Title: TaskTitle(task.Place, set), Par: set.Par,
		Task: task, Lesson: set.Lesson, Address: TaskAddress(task.ID), Unranked: ranking.ClassWork,
		Next:     Link{words.Of("task.toClass"), ClassAddress(task.ClassID)},
		HidesPar: task.HidesPar, NoHints: task.NoHints, NoClock: task.NoClock || set.Lesson != nil,
	}
	if task.NextID != 0 {
		p.Next = Link{words.Of("task.next"), TaskAddress(task.NextID)}
	}
	if !p.HidesPar && !p.NoHints {
		p.Solution = set.Solution
	}
	if p.Lesson != nil {
		p.Lesson = p.Lesson.asTask(p.HidesPar)
	}
	return p, err
}

// asTask leads nowhere but the next task. With par hidden it teaches nothing, since every lesson tells the pattern.
func (l Lesson) asTask(hidesPar bool) *Lesson {
	if l.Also = (Link{}); hidesPar {
		return &Lesson{Number: l.Number, Name: l.Name, Text: words.Of("table.rule")}
	}
	return &l
}

// TaskTitle names a puzzle by its place among a class's tasks.
func TaskTitle(place int, set Puzzle) words.Phrase {
	return words.Of("task.title", "number", place, "puzzle", set.Title)
}

// SettablePuzzle resolves the name of a level, a tower, a lesson or a practice position.
func SettablePuzzle(name string) (p Puzzle, err error) {
	if number, ok := cutFamily(name, lessonFamily); ok {
		p, err = LessonNumbered(number)
		if err == nil {
			p.Title = p.Lesson.Name // the task has a number of its own
		}
		return p, err
	}
	position, ok := cutFamily(name, practiceFamily)
	if !ok {
		return LevelNamed(name)
	}
	if p, err = practiceNamed(position); err == nil && p.Puzzle == (game.Puzzle{Rods: 3, Start: game.Tower(p.Start.Disks(), 1)}) {
		p.Title = words.Of("puzzle.tower", "count", p.Start.Disks())
	}
	return p, err
}

// checkInClass keeps a task to its class's pupils and teacher.
func (s *Service) checkInClass(ctx context.Context, playerID int64, task *store.SetTask) error {
	if task == nil {
		return nil
	}
	if task.Deleted {
		return ErrTaskDeleted
	}
	if playerID == task.TeacherID {
		return nil
	}
	_, err := s.store.PupilWhoIs(ctx, task.ClassID, playerID)
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoTask
	}
	return err
}

// checkMayOpen also refuses the board of an archived class. Games that were waiting still upload.
func (s *Service) checkMayOpen(ctx context.Context, session store.Session, puzzle Puzzle) error {
	err := s.checkInClass(ctx, session.PlayerID, puzzle.Task)
	if err == nil && puzzle.Task != nil && puzzle.Task.Archived {
		return problem.New(problem.Forbidden, "task.archived")
	}
	return err
}

// IsTaughtBy reports whether the puzzle is a task of a session's own class.
func (p Puzzle) IsTaughtBy(session store.Session) bool {
	return p.Task != nil && p.Task.TeacherID == session.PlayerID
}

// seenBy returns a puzzle as a visitor looks back at it. A class's rules hide nothing from its teacher.
func (p Puzzle) seenBy(session store.Session) Puzzle {
	if p.IsTaughtBy(session) {
		p.HidesPar, p.NoClock = false, p.Lesson != nil
	}
	return p
}

// Shown returns a result without the figures that its class hides. A par of 0 is a hidden one.
func (p Puzzle) Shown(r Result) Result {
	if p.HidesPar {
		r.Par, r.Score = 0, 0
	}
	return r
}

// ShownPar returns par, or 0 if that is hidden.
func (p Puzzle) ShownPar() int { return p.Shown(Result{Par: p.Par}).Par }

// IsScored reports whether a win gets a score and stars, which would give both par and the time away.
func (p Puzzle) IsScored() bool { return p.Lesson == nil && !p.HidesPar && !p.NoClock }

// HasScore reports whether a win is shown with a score, which is only for a leaderboard to compare.
func (p Puzzle) HasScore() bool { return p.Leaderboard != "" }
