package handlers

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
)

func init() {
	routes(func(s *Server) {
		s.get("/lessons", func(c echo.Context) error { return page(c, views.CoursePage(course.Chapters())) })
		s.get("/lessons/:name", s.showLesson)
	})
}

// lessonSheet returns a lesson for drawing. Its runs belong to the course, so
// they are recorded once for everyone and stay out of every history.
func lessonSheet(lesson *course.Lesson) *sheet {
	return &sheet{owner: store.Course, ref: "/lessons/" + lesson.Name, title: lesson.Title, cells: lesson.Notebook().Cells}
}

func (s *Server) showLesson(c echo.Context) error {
	name := c.Param("name")
	lesson, ok := course.Named(name)
	if !ok {
		if t, err := solver.LookupTechnique(name); err == nil && t.Name != name {
			return seeOther(c, "/lessons/"+t.Name)
		}
		return store.Errorf(store.NotFound, "There is no lesson called %.40q.", name)
	}
	cells, err := s.drawCells(c, lessonSheet(lesson))
	if err != nil {
		return err
	}
	return page(c, views.LessonPage(lesson, cells))
}
