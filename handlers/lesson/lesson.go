package lesson

import (
	"net/http"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/course"
	lessonview "github.com/pencilmark/pencilmark/views/lesson"
)

// Course answers GET /lessons.
func (h *Handler) Course(c echo.Context) error {
	progress, err := h.progressOf(c)
	if err != nil {
		return err
	}
	if query := strings.TrimSpace(c.QueryParam("q")); query != "" {
		return web.Page(c, lessonview.CourseSearchPage(query, progress))
	}
	return web.Page(c, lessonview.CoursePage(progress))
}

// Backtracking answers GET /backtracking, with that course alone.
func (h *Handler) Backtracking(c echo.Context) error {
	progress, err := h.progressOf(c)
	if err != nil {
		return err
	}
	return web.Page(c, lessonview.BacktrackingPage(progress))
}

// Show answers GET /lessons/:name.
func (h *Handler) Show(c echo.Context) error {
	name := web.NameParam(c)
	lesson, ok := course.Find(name, web.Site(c).Teacher)
	if !ok {
		return findLesson(c, name)
	}
	cells, err := h.Cells.Draw(c, cells.LessonSheet(lesson, access.Who(c)))
	if err != nil {
		return err
	}
	read, err := h.Store.LessonsRead(c.Request().Context(), access.Who(c))
	if err != nil {
		return err
	}
	var teach templ.Component = templ.NopComponent
	if web.Site(c).Teacher {
		teach = classview.StartClassEntry(views.LessonPath(lesson), 0, player.GoingClasses(c, h.Store))
	}
	return web.Page(c, lessonview.Page(lesson, cells, course.Progress{Read: read}, teach))
}

// findLesson leads from an alias to its lesson, or else offers the nearest names.
func findLesson(c echo.Context, name string) error {
	if t, err := solver.LookupTechnique(name); err == nil {
		return web.SeeOther(c, "/lessons/"+t.Name)
	}
	if lesson, ok := course.Called(name); ok {
		return web.SeeOther(c, "/lessons/"+lesson.Name)
	}
	if web.WantsJSON(c) {
		return cells.NoLesson(name)
	}
	return web.Render(c, http.StatusNotFound, lessonview.NoLessonPage(name))
}

// MarkRead answers POST /lessons/:name/read.
func (h *Handler) MarkRead(c echo.Context) error {
	lesson, ok := course.Named(c.Param("name"))
	if !ok {
		return cells.NoLesson(c.Param("name"))
	}
	if err := h.Store.MarkRead(c.Request().Context(), access.Who(c), lesson.Name); err != nil {
		return err
	}
	return web.Done(c, "/lessons/"+lesson.Name+"#end")
}

// progressOf returns what the asker has read and answered.
func (h *Handler) progressOf(c echo.Context) (p course.Progress, err error) {
	r, err := h.recordOf(c)
	if err != nil {
		return p, err
	}
	p = r.progress(r.tries)
	standings, err := h.Store.Standings(c.Request().Context(), access.Who(c))
	if err != nil {
		return p, err
	}
	for _, st := range standings {
		// An exercise that a newer lesson has dropped no longer counts towards it.
		lesson, ok := course.Named(strings.TrimPrefix(st.Ref, "/lessons/"))
		if ok && st.Solved && cells.ExerciseIndex(lesson.Notebook().Cells, st.Cell) >= 0 {
			p.Solved = append(p.Solved, course.Solved{Lesson: lesson.Name, Hinted: st.Hints > 0})
		}
	}
	return p, nil
}

// Glossary lists the terms that the lessons use.
func Glossary(c echo.Context) error { return web.Page(c, lessonview.GlossaryPage()) }
