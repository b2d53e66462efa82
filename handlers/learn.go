package handlers

import (
	"context"
	"net/http"
	"slices"
	"strconv"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/game"
	"github.com/hanoi/hanoi/internal/play"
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
	page.Scripts = s.scripts["learn"]
	return renderPage(c, http.StatusOK, views.LearnPage(page, courseView(ctx, done)))
}

func (s *server) lesson(c echo.Context) error {
	puzzle, err := play.LessonNumbered(c.Param("number"))
	if err != nil {
		return err
	}
	return s.showGame(c, puzzle)
}

// addLesson makes a game's page a lesson's.
func (s *server) addLesson(c echo.Context, view *views.Play, live *play.LiveGame) error {
	ctx := c.Request().Context()
	done, err := s.Play.LessonsDone(ctx, visitorOf(c).Session)
	if err != nil {
		return err
	}
	view.Course = courseView(ctx, done)
	view.Description, view.Scripts, view.Stylesheet = view.Lesson.Text, s.scripts["lesson"], "css/pages/game.css"

	disks, _ := strconv.Atoi(c.QueryParam("disks")) // anything else gives the first question
	prediction := play.Predict(play.Guess{Disks: disks, Typed: c.QueryParam("guess"), GiveUp: c.QueryParam("tell") != ""})
	if asked, err := strconv.Atoi(c.FormValue("asked")); err == nil && !c.QueryParams().Has("disks") {
		prediction = play.PredictionAt(asked)
	}
	view.Course.Prediction = views.Prediction{
		Disks: prediction.Disks, Reply: prediction.Reply.In(ctx), Answered: c.QueryParams().Has("disks"),
	}

	if c.QueryParam("did") == didTime {
		view.Announcement = say(c, "lesson.noClock")
	}
	if since, err := strconv.Atoi(c.QueryParam("since")); err == nil && view.Announcement == "" {
		return narrateLesson(ctx, view, live, since)
	}
	return nil
}

// narrateLesson says what a plain form did, with the teacher's word on it.
func narrateLesson(ctx context.Context, view *views.Play, live *play.LiveGame, since int) error {
	if view.Result != nil {
		view.Announcement = view.Lesson.Announce(ctx, view.Moves, view.Par)
		return nil
	}
	event, ok := live.LastEvent(since)
	if !ok {
		return nil
	}
	if view.Announcement = view.Describe(ctx, event); event.Effect != game.Moved || live.Puzzle.HidesPar {
		return nil
	}
	before := view.Position.After(game.Move{From: event.To, To: event.From})
	comment, err := play.CommentOn(live.Puzzle.Puzzle, before, game.Move{From: event.From, To: event.To})
	if comment.Key != "" {
		view.Announcement, view.Course.Wasted = views.DescribeWith(ctx, event, comment.Phrase, comment.Wasted), comment.Wasted
	}
	return err
}

func lessonView(ctx context.Context, l *play.Lesson) *views.Lesson {
	if l == nil {
		return nil
	}
	return &views.Lesson{
		Text: l.Text.In(ctx), Takeaway: l.Takeaway.In(ctx), SubTower: l.SubTower, Predicts: l.Predicts, Also: linkView(ctx, l.Also),
	}
}

func courseView(ctx context.Context, done []string) (course views.Course) {
	for _, p := range play.Lessons() {
		course.Steps = append(course.Steps, views.CourseStep{
			Puzzle: puzzleView(ctx, p), Lesson: lessonView(ctx, p.Lesson),
			Part: p.Lesson.Part.In(ctx), Name: p.Lesson.Name.In(ctx), Done: slices.Contains(done, p.Name),
		})
	}
	course.Easy = play.Levels()[0].FreshAddress()
	course.Prediction.Disks = play.FirstPrediction().Disks
	return course
}

func (s *server) offlineLearn(ctx context.Context) templ.Component {
	page := s.anonymousPage(words.Say(ctx, "learn.title"), words.Say(ctx, "learn.summary"))
	page.Scripts, page.Here, page.Cached = s.scripts["learn"], "/learn", true
	return views.LearnPage(page, courseView(ctx, nil))
}

// offlineLesson stands in for any lesson. It has every part that one of them needs, and its script trims it.
func (s *server) offlineLesson(ctx context.Context) templ.Component {
	shell := views.Play{
		Page: s.anonymousPage(words.Say(ctx, "learn.title"), words.Say(ctx, "learn.summary")), Course: courseView(ctx, nil),
		Board:     views.Board{Log: &views.Log{}, Lesson: &views.Lesson{}},
		Shortcuts: shortcutsSwitch, Sound: soundSwitch, Vibration: vibrationSwitch,
	}
	for _, lesson := range play.Lessons() {
		shell.Rods = max(shell.Rods, lesson.Rods)
		shell.Position = game.Tower(max(shell.Position.Disks(), lesson.Start.Disks()), 1)
	}
	shell.Scripts, shell.Stylesheet, shell.Here, shell.Cached = s.scripts["lesson"], "css/pages/game.css", "/learn", true
	return views.PlayPage(shell)
}
