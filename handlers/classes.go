package handlers

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

func (s *server) routeClasses(r router) {
	r.page("/classes", s.classes)
	r.form("/classes", playersForm("/classes", "form", s.createClass))
	r.page("/classes/:id", s.visiting(s.class))
	r.page("/tasks/:id", s.task)

	page := func(path string, h teacherHandler) { r.page("/classes/:id"+path, s.teaching(h)) }
	form := func(path string, h teacherHandler) { r.form("/classes/:id"+path, s.teaching(h)) }
	page("/projector", s.classProjector)
	page("/cards", s.cards)
	page("/export.csv", s.exportClass)
	form("/settings", s.changeClass)
	form("/code", s.replaceClassCode)
	form("/name", s.renameClass)
	page("/delete", s.askToDeleteClass)
	form("/delete", s.deleteClass)

	form("", s.addTask)
	form("/tasks/:task", withTask(s.placeTask))
	page("/tasks/:task/remove", withTask(s.askToRemoveTask))
	form("/tasks/:task/remove", withTask(s.removeTask))

	page("/pupils/:pupil", withPupil(s.pupil))
	form("/pupils/:pupil", withPupil(s.renamePupil))
	form("/pupils/:pupil/code", withPupil(s.replacePupilCode))
	page("/pupils/:pupil/remove", withPupil(s.askToRemovePupil))
	form("/pupils/:pupil/remove", withPupil(s.removePupil))
	page("/pupils/:pupil/tasks/:task", withPupil(s.latestTry))

	r.page("/join", s.codeForm)
	r.form("/join", s.enterCode)
	r.page("/join/:code", s.joinForm)
	r.form("/join/:code", s.join)
	r.page(notYouPath, s.turnOver)
	r.form(notYouPath, s.handOver)
	r.page(stillHerePath, s.stillHere)
	r.form(stillHerePath, s.confirmPresence)
}

// visiting opens the class in the address, for its teacher or a pupil of it.
func (s *server) visiting(next func(echo.Context, class.Visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		visit, err := s.Classes.Visit(c.Request().Context(), visitorOf(c), c.Param("id"))
		if problem.Is(err, problem.NotFound) && wantsPart(c) {
			c.Response().Header().Set("HX-Refresh", "true") // a live page must not go on showing what is no longer its to show
			return c.NoContent(http.StatusOK)
		}
		if err != nil {
			return err
		}
		return next(c, visit)
	}
}

type teacherHandler func(echo.Context, class.Teacher) error

// teaching tells anyone but the class's teacher that there is no such class.
func (s *server) teaching(next teacherHandler) echo.HandlerFunc {
	return s.visiting(func(c echo.Context, visit class.Visit) error {
		if visit.Teacher == nil {
			return class.ErrNoClass
		}
		return next(c, *visit.Teacher)
	})
}

func (s *server) class(c echo.Context, visit class.Visit) error {
	if visit.Teacher != nil {
		return s.teacherPage(c, *visit.Teacher)
	}
	return s.myClass(c, *visit.Member)
}

func (s *server) classes(c echo.Context) error {
	if id := visitorOf(c).PupilOf; id != 0 {
		return seeOther(c, paths.Class(id))
	}
	return s.showClasses(c, http.StatusOK, views.Form{})
}

func (s *server) showClasses(c echo.Context, status int, typed views.Form) error {
	taught, joined, err := s.Classes.Classes(c.Request().Context(), visitorOf(c))
	if err != nil {
		return err
	}
	view := views.Classes{
		Page: s.formPage(c, "class.title", "class.about", typed), Form: typed,
		HasAccount: visitorOf(c).HasAccount(), SignUpClosed: s.SignUpClosed,
	}
	link := func(to class.Class) views.Link { return views.Link{Text: to.Name, Href: paths.Class(to.ID)} }
	for _, own := range taught {
		if own.Archived {
			view.Archived = append(view.Archived, link(own))
		} else {
			view.Taught = append(view.Taught, link(own))
		}
	}
	for _, other := range joined {
		view.Joined = append(view.Joined, link(other))
	}
	return renderPage(c, status, views.ClassesPage(view))
}

func (s *server) createClass(c echo.Context) error {
	id, err := s.Classes.Create(c.Request().Context(), visitorOf(c), c.FormValue("name"), seenCount(c))
	if err == nil {
		return seeOther(c, paths.Class(id))
	}
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	return s.showClasses(c, status, typed)
}

// seenCount is how many classes or tasks a form's page listed, which tells a double click from a second one. It is -1 if unknown.
func seenCount(c echo.Context) int {
	if seen, err := strconv.Atoi(c.FormValue("seen")); err == nil {
		return seen
	}
	return -1
}
