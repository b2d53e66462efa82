package class

import (
	"net/http"

	"github.com/hanoi/hanoi/handlers/replay"
	"github.com/hanoi/hanoi/handlers/web"
	pages "github.com/hanoi/hanoi/views/class"

	"github.com/labstack/echo/v4"

	"github.com/hanoi/hanoi/handlers/paths"
	"github.com/hanoi/hanoi/internal/class"
	"github.com/hanoi/hanoi/views"
)

func pupilAddress(p class.Pupil) string {
	return paths.Class(p.ClassID) + "/pupils/" + web.FormatID(p.ID)
}

func pupilView(p class.Pupil) pages.Pupil {
	return pages.Pupil{Name: p.Name, Href: pupilAddress(p), Code: class.ShownCode(p.Code)}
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

func (s *handler) pupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	return web.RenderPage(c, http.StatusOK, pages.PupilPage(s.classView(c, t, pupil.Name), pupilView(pupil), views.Form{}))
}

func (s *handler) renamePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	err := t.RenamePupil(c.Request().Context(), pupil, c.FormValue("name"))
	if err == nil {
		return web.SeeOther(c, paths.Class(t.Class.ID)+"#roster-title")
	}
	typed, status, err := web.FormWith(c, err)
	if err != nil {
		return err
	}
	return web.RenderPage(c, status, pages.PupilPage(s.classView(c, t, pupil.Name), pupilView(pupil), typed))
}

func (s *handler) replacePupilCode(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	if err := t.ReplacePupilCode(c.Request().Context(), pupil, c.FormValue("code")); err != nil {
		return err
	}
	return web.SeeOther(c, pupilAddress(pupil))
}

func (s *handler) askToRemovePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	effect := web.Say(c, "pupil.removeEffect")
	if pupil.HasAccount() {
		effect = web.Say(c, "pupil.removePlayerEffect")
	}
	return s.confirm(c, t, web.Say(c, "pupil.removeQuestion", "name", pupil.Name), effect, web.Say(c, "pupil.remove"))
}

func (s *handler) removePupil(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	if err := t.RemovePupil(c.Request().Context(), pupil); err != nil {
		return err
	}
	return web.SeeOther(c, paths.Class(t.Class.ID)+"#roster-title")
}

func (s *handler) cards(c echo.Context, t class.Teacher) error {
	pupils, err := t.Pupils(c.Request().Context())
	if err != nil {
		return err
	}
	var cards []pages.Pupil
	for _, pupil := range pupils {
		if !pupil.HasAccount() {
			cards = append(cards, pupilView(pupil))
		}
	}
	return web.RenderPage(c, http.StatusOK, pages.CardsPage(s.classView(c, t, web.Say(c, "pupil.cards")), cards))
}

func (s *handler) latestTry(c echo.Context, t class.Teacher, pupil class.Pupil) error {
	task, err := t.Task(c.Request().Context(), c.Param("task"))
	if err != nil {
		return err
	}
	review, err := t.LatestTry(c.Request().Context(), pupil, task)
	if err != nil {
		return err
	}
	return replay.ShowReview(c, s.Site, review)
}
