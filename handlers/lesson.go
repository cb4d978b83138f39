package handlers

import (
	"net/http"
	"path"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
)

func init() {
	routes(func(s *Server) {
		s.get("/lessons", s.showCourse)
		s.get("/lessons/:name", s.showLesson)
		s.post("/lessons/:name/read", s.markLessonRead)
		s.get("/glossary", func(c echo.Context) error { return page(c, views.GlossaryPage()) })
	})
}

func (s *Server) showCourse(c echo.Context) error {
	progress, err := s.progressOf(c)
	if err != nil {
		return err
	}
	if query := strings.TrimSpace(c.QueryParam("q")); query != "" {
		return page(c, views.CourseSearchPage(query, progress))
	}
	return page(c, views.CoursePage(progress))
}

// nameParam returns the route's name as it was typed.
func nameParam(c echo.Context) string { return path.Base(c.Request().URL.Path) }

func (s *Server) showLesson(c echo.Context) error {
	name := nameParam(c)
	lesson, ok := course.Named(name)
	if !ok {
		return findLesson(c, name)
	}
	cells, err := s.drawCells(c, lessonSheet(lesson))
	if err != nil {
		return err
	}
	read, err := s.Store.LessonsRead(c.Request().Context(), who(c))
	if err != nil {
		return err
	}
	return page(c, views.LessonPage(lesson, cells, course.Progress{Read: read}))
}

// findLesson leads from an alias to its lesson, or else offers the nearest names.
func findLesson(c echo.Context, name string) error {
	if t, err := solver.LookupTechnique(name); err == nil {
		return seeOther(c, "/lessons/"+t.Name)
	}
	if lesson, ok := course.Called(name); ok {
		return seeOther(c, "/lessons/"+lesson.Name)
	}
	if wantsJSON(c) {
		return noLesson(name)
	}
	return render(c, http.StatusNotFound, views.NoLessonPage(name))
}

func noLesson(name string) error {
	return store.Errorf(store.NotFound, "There is no lesson called %.40q.", name)
}

func (s *Server) markLessonRead(c echo.Context) error {
	lesson, ok := course.Named(c.Param("name"))
	if !ok {
		return noLesson(c.Param("name"))
	}
	if err := s.Store.MarkRead(c.Request().Context(), who(c), lesson.Name); err != nil {
		return err
	}
	if wantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, "/lessons/"+lesson.Name+"#end")
}

// progressOf returns what the asker has read and answered.
func (s *Server) progressOf(c echo.Context) (p course.Progress, err error) {
	if p.Read, err = s.Store.LessonsRead(c.Request().Context(), who(c)); err != nil {
		return p, err
	}
	standings, err := s.Store.Standings(c.Request().Context(), who(c))
	if err != nil {
		return p, err
	}
	for _, st := range standings {
		// An exercise that a newer lesson has dropped no longer counts towards it.
		lesson, ok := course.Named(strings.TrimPrefix(st.Ref, "/lessons/"))
		if ok && st.Solved && exerciseIndex(lesson.Notebook().Cells, st.Cell) >= 0 {
			p.Solved = append(p.Solved, course.Solved{Lesson: lesson.Name, Hinted: st.Hints > 0})
		}
	}
	tries, err := s.Store.FirstTries(c.Request().Context(), who(c))
	for _, try := range tries {
		p.Tries = append(p.Tries, course.Try{Technique: try.Technique, Clean: try.Clean})
	}
	return p, err
}
