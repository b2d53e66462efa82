package play

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/play"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/puzzle"
	"github.com/hanoi/hanoi/internal/words"
	"github.com/hanoi/hanoi/views"
)

func (s *handler) learn(c echo.Context) error {
	ctx := c.Request().Context()
	done, err := s.Play.LessonsDone(ctx, web.VisitorOf(c).Session)
	if err != nil {
		return err
	}
	page := s.Page(c, web.Say(c, "learn.title"), web.Say(c, "learn.summary"))

	return web.RenderPage(c, http.StatusOK, pages.LearnPage(page, courseView(ctx, done)))
}

func (s *handler) lesson(c echo.Context) error {
	puzzle, err := puzzle.LessonNumbered(c.Param("number"))
	if err != nil {
		return err
	}
	return s.showGame(c, puzzle)
}

func (s *handler) lessonMode(c echo.Context, shown onShow) (pages.Mode, error) {
	teacher := pages.Teacher{Lesson: shown.board.Puzzle.Teaching, Prediction: predictionView(c)}
	teacher.Prediction.GameID = shown.Stored.ID
	if event, ok := lastEvent(c, shown.LiveGame); ok && event.Effect == game.Moved && teacher.Lesson != nil {
		comment, err := shown.CommentOn(event)
		if err != nil {
			return pages.Mode{}, err
		}
		teacher.Comment, teacher.Wasted = comment.Phrase, comment.Wasted
	}
	return pages.LessonMode(teacher), nil
}

func predictionView(c echo.Context) pages.Prediction {
	disks, _ := strconv.Atoi(c.QueryParam("disks")) // anything else gives the first question
	prediction := puzzle.Predict(puzzle.Guess{Disks: disks, Typed: c.QueryParam("guess"), GiveUp: c.QueryParam("tell") != ""})
	if asked, err := strconv.Atoi(c.FormValue("asked")); err == nil && !c.QueryParams().Has("disks") {
		prediction = puzzle.PredictionAt(asked)
	}
	return pages.Prediction{Disks: prediction.Disks, Reply: prediction.Reply.In(c.Request().Context()), Answered: c.QueryParams().Has("disks")}
}

func blankLessonMode(context.Context) pages.Mode {
	return pages.LessonMode(pages.Teacher{Lesson: &views.Lesson{Predicts: true, SubTower: 1}, Prediction: pages.Prediction{Disks: puzzle.FirstPrediction().Disks}})
}

func (s *handler) courseMode(c echo.Context, shown onShow) (pages.Mode, error) {
	ctx := c.Request().Context()
	done, err := s.Play.LessonsDone(ctx, web.VisitorOf(c).Session)
	return pages.CourseMode(courseView(ctx, done), shown.board.Puzzle), err
}

func blankCourseMode(ctx context.Context) pages.Mode {
	return pages.CourseMode(courseView(ctx, nil), views.Puzzle{})
}

func courseView(ctx context.Context, done []string) (course pages.Course) {
	for _, p := range puzzle.Lessons() {
		course.Steps = append(course.Steps, pages.CourseStep{
			Puzzle: web.PlainPuzzleView(ctx, p),
			Part:   p.Lesson.Part.In(ctx), Name: p.Lesson.Name.In(ctx), Done: slices.Contains(done, p.Name),
		})
	}
	course.Easy = web.PlayEasy(ctx).Href
	return course
}

// OfflineLearn is the list of lessons as the service worker keeps it.
func OfflineLearn(ctx context.Context, s *web.Site) templ.Component {
	page := s.AnonymousPage(words.Say(ctx, "learn.title"), words.Say(ctx, "learn.summary"))
	page.Here, page.Cached = "/learn", true
	return pages.LearnPage(page, courseView(ctx, nil))
}
