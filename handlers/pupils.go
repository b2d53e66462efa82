package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/views"
)

func pupilAddress(p class.Pupil) string {
	return paths.Class(p.ClassID) + "/pupils/" + formatID(p.ID)
}

func pupilView(p class.Pupil) views.Pupil {
	return views.Pupil{Name: p.Name, Href: pupilAddress(p), Code: class.ShownCode(p.Code)}
}

func withPupil(next func(echo.Context, class.Teacher, class.Pupil) error) teacherHandler {
	return func(c echo.Context, t class.Teacher) error {
		pupil, err := t.Pupil(c.Request().Context(), c.Param("pupil"))
		if err != nil {
			return err
		}
		return next(c, t, pupil)
	}
}

func (s *server) pupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	return renderPage(c, http.StatusOK, views.PupilPage(s.classView(c, t, pupil.Name), pupilView(pupil), views.Form{}))
}

func (s *server) renamePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	err := t.RenamePupil(c.Request().Context(), pupil, c.FormValue("name"))
	if err == nil {
		return seeOther(c, paths.Class(t.Class.ID)+"#roster-title")
	}
	typed, status, err := formWith(c, err)
	if err != nil {
		return err
	}
	return renderPage(c, status, views.PupilPage(s.classView(c, t, pupil.Name), pupilView(pupil), typed))
}

func (s *server) replacePupilCode(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	if err := t.ReplacePupilCode(c.Request().Context(), pupil, c.FormValue("code")); err != nil {
		return err
	}
	return seeOther(c, pupilAddress(pupil))
}

func (s *server) askToRemovePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	effect := say(c, "pupil.removeEffect")
	if pupil.HasAccount() {
		effect = say(c, "pupil.removePlayerEffect")
	}
	return s.confirm(c, t, say(c, "pupil.removeQuestion", "name", pupil.Name), effect, say(c, "pupil.remove"))
}

func (s *server) removePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	if err := t.RemovePupil(c.Request().Context(), pupil); err != nil {
		return err
	}
	return seeOther(c, paths.Class(t.Class.ID)+"#roster-title")
}

func (s *server) cards(c echo.Context, t class.Teacher) error {
	pupils, err := t.Pupils(c.Request().Context())
	if err != nil {
		return err
	}
	var cards []views.Pupil
	for _, pupil := range pupils {
		if !pupil.HasAccount() {
			cards = append(cards, pupilView(pupil))
		}
	}
	return renderPage(c, http.StatusOK, views.CardsPage(s.classView(c, t, say(c, "pupil.cards")), cards))
}

func (s *server) latestTry(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	task, err := t.Task(c.Request().Context(), c.Param("task"))
	if err != nil {
		return err
	}
	review, err := t.LatestTry(c.Request().Context(), pupil, task)
	if err != nil {
		return err
	}
	return s.showReview(c, review)
}
