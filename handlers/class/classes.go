package class

import (
	"net/http"
	"strconv"

	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/class"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/internal/problem"
	"github.com/hanoi/hanoi/views"
)

// visiting opens the class in the address, for its teacher or a pupil of it.
func (s *handler) visiting(next func(echo.Context, class.Visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		visit, err := s.Classes.Visit(c.Request().Context(), web.VisitorOf(c), c.Param("id"))
		if problem.Is(err, problem.NotFound) && web.WantsPart(c) {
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
func (s *handler) teaching(next teacherHandler) echo.HandlerFunc {
	return s.visiting(func(c echo.Context, visit class.Visit) error {
		if visit.Teacher == nil {
			return class.ErrNoClass
		}
		return next(c, *visit.Teacher)
	})
}

func (s *handler) class(c echo.Context, visit class.Visit) error {
	if visit.Teacher != nil {
		return s.teacherPage(c, *visit.Teacher)
	}
	return s.myClass(c, *visit.Member)
}

func (s *handler) classes(c echo.Context) error {
	if id := web.VisitorOf(c).PupilOf; id != 0 {
		return web.SeeOther(c, paths.Class(id))
	}
	return s.showClasses(c, http.StatusOK, views.Form{})
}

func (s *handler) showClasses(c echo.Context, status int, typed views.Form) error {
	taught, joined, err := s.Classes.Classes(c.Request().Context(), web.VisitorOf(c))
	if err != nil {
		return err
	}
	view := pages.Classes{
		Page: s.FormPage(c, "class.title", "class.about", typed), Form: typed,
		HasAccount: web.VisitorOf(c).HasAccount(), SignUpClosed: s.SignUpClosed,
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
	return web.RenderPage(c, status, pages.ClassesPage(view))
}

func (s *handler) createClass(c echo.Context) error {
	id, err := s.Classes.Create(c.Request().Context(), web.VisitorOf(c), c.FormValue("name"), seenCount(c))
	if err == nil {
		return web.SeeOther(c, paths.Class(id))
	}
	typed, status, err := web.FormWith(c, err)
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
