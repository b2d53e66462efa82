package handlers

import (
	"context"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func taskViews(ctx context.Context, tasks []class.Task) (all []views.Task) {
	for _, task := range tasks {
		all = append(all, views.Task{ID: formatID(task.ID), Href: paths.Task(task.ID), Place: task.Place, Title: task.Title().In(ctx)})
	}
	return all
}

func formatID(id int64) string { return strconv.FormatInt(id, 10) }

func taskChoices(ctx context.Context) []views.TaskChoices {
	kind := func(labelKey string, puzzles []puzzle.Puzzle) views.TaskChoices {
		choices := views.TaskChoices{Label: words.Say(ctx, labelKey)}
		for _, p := range puzzles {
			choices.Puzzles = append(choices.Puzzles, views.Link{Text: p.Title.In(ctx), Href: p.Name})
		}
		return choices
	}
	return []views.TaskChoices{
		kind("towers.title", puzzle.TowersToSet()), kind("guide.scoring.levels", puzzle.Levels()), kind("learn.all", puzzle.Lessons()),
	}
}

func (s *server) addTask(c echo.Context, t class.Teacher) error {
	ctx := c.Request().Context()
	if c.FormValue("first-lesson") != "" {
		return s.afterClassForm(c, t, "choice", t.AddFirstLesson(ctx, seenCount(c)))
	}
	return s.afterClassForm(c, t, "choice", t.AddTask(ctx, c.FormValue("puzzle"), seenCount(c)))
}

func withTask(next func(echo.Context, class.Teacher, class.Task) error) teacherHandler {
	return func(c echo.Context, t class.Teacher) error {
		task, err := t.Task(c.Request().Context(), c.Param("task"))
		if err != nil {
			return err
		}
		return next(c, t, task)
	}
}

func (s *server) placeTask(c echo.Context, t class.Teacher, task class.Task) error {
	place, err := strconv.Atoi(c.FormValue("place"))
	if err != nil {
		return problem.New(problem.Invalid, "failure.unreadable")
	}
	button := "up-"
	if place > task.Place {
		button = "down-"
	}
	return s.afterClassForm(c, t, button+formatID(task.ID), t.PlaceTask(c.Request().Context(), task, place))
}

func (s *server) askToRemoveTask(c echo.Context, t class.Teacher, task class.Task) error {
	return s.confirm(c, t, say(c, "class.removeTaskQuestion", "task", task.Title()), say(c, "class.removeTaskEffect"), say(c, "class.remove"))
}

func (s *server) removeTask(c echo.Context, t class.Teacher, task class.Task) error {
	return s.afterClassForm(c, t, "choice", t.RemoveTask(c.Request().Context(), task))
}
