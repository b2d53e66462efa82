package handlers

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *server) learn(c echo.Context) error {
	ctx := c.Request().Context()
	done, err := s.Play.LessonsDone(ctx, visitorOf(c).Session)
	if err != nil {
		return err
	}
	page := s.page(c, say(c, "learn.title"), say(c, "learn.summary"))

	return renderPage(c, http.StatusOK, views.LearnPage(page, courseView(ctx, done)))
}

func (s *server) lesson(c echo.Context) error {
	puzzle, err := puzzle.LessonNumbered(c.Param("number"))
	if err != nil {
		return err
	}
	return s.showGame(c, puzzle)
}

func (s *server) lessonMode(c echo.Context, shown onShow) (views.Mode, error) {
	teacher := views.Teacher{Lesson: shown.board.Puzzle.Teaching, Prediction: predictionView(c)}
	teacher.Prediction.GameID = shown.Stored.ID
	if event, ok := lastEvent(c, shown.LiveGame); ok && event.Effect == game.Moved && teacher.Lesson != nil {
		comment, err := shown.CommentOn(event)
		if err != nil {
			return views.Mode{}, err
		}
		teacher.Comment, teacher.Wasted = comment.Phrase, comment.Wasted
	}
	return views.LessonMode(teacher), nil
}

func predictionView(c echo.Context) views.Prediction {
	disks, _ := strconv.Atoi(c.QueryParam("disks")) // anything else gives the first question
	prediction := puzzle.Predict(puzzle.Guess{Disks: disks, Typed: c.QueryParam("guess"), GiveUp: c.QueryParam("tell") != ""})
	if asked, err := strconv.Atoi(c.FormValue("asked")); err == nil && !c.QueryParams().Has("disks") {
		prediction = puzzle.PredictionAt(asked)
	}
	return views.Prediction{Disks: prediction.Disks, Reply: prediction.Reply.In(c.Request().Context()), Answered: c.QueryParams().Has("disks")}
}

func blankLessonMode(context.Context) views.Mode {
	return views.LessonMode(views.Teacher{Lesson: &views.Lesson{Predicts: true, SubTower: 1}, Prediction: views.Prediction{Disks: puzzle.FirstPrediction().Disks}})
}

func (s *server) courseMode(c echo.Context, shown onShow) (views.Mode, error) {
	ctx := c.Request().Context()
	done, err := s.Play.LessonsDone(ctx, visitorOf(c).Session)
	return views.CourseMode(courseView(ctx, done), shown.board.Puzzle), err
}

func blankCourseMode(ctx context.Context) views.Mode {
	return views.CourseMode(courseView(ctx, nil), views.Puzzle{})
}

func courseView(ctx context.Context, done []string) (course views.Course) {
	for _, p := range puzzle.Lessons() {
		course.Steps = append(course.Steps, views.CourseStep{
			Puzzle: plainPuzzleView(ctx, p),
			Part:   p.Lesson.Part.In(ctx), Name: p.Lesson.Name.In(ctx), Done: slices.Contains(done, p.Name),
		})
	}
	course.Easy = playEasy(ctx).Href
	return course
}

func (s *server) offlineLearn(ctx context.Context) templ.Component {
	page := s.anonymousPage(words.Say(ctx, "learn.title"), words.Say(ctx, "learn.summary"))
	page.Here, page.Cached = "/learn", true
	return views.LearnPage(page, courseView(ctx, nil))
}
