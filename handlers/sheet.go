package handlers

import (
	"context"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// sheet is a lesson or a user's notebook, about to be drawn.
type sheet struct {
	owner store.ProfileID // of its cells' runs
	ref   string          // its page: "/lessons/NAME" or "/notebooks/ID"
	title string
	cells []notebook.Cell
}

// lessonSheet returns a lesson for drawing. Its runs belong to the course, so
// they are recorded once for everyone and stay out of every history.
func lessonSheet(lesson *course.Lesson) *sheet {
	return &sheet{owner: store.Course, ref: "/lessons/" + lesson.Name, title: lesson.Title, cells: lesson.Notebook().Cells}
}

// notebookSheet returns a notebook for drawing, if the asker may read it.
func (s *Server) notebookSheet(c echo.Context, id string) (*sheet, error) {
	n, err := s.Store.Notebook(c.Request().Context(), who(c), id)
	if err != nil {
		return nil, err
	}
	return s.sheetOfNotebook(c.Request().Context(), n)
}

func (s *Server) sheetOfNotebook(ctx context.Context, n store.Notebook) (*sheet, error) {
	parsed, err := parseNotebook(n.Source)
	if err != nil {
		return nil, err
	}
	sh := &sheet{owner: n.Owner, ref: notebookPath(n.ID), title: views.NotebookName(n.Title), cells: parsed.Cells}
	return sh, s.Store.NoteNotebookRuns(ctx, n, specsOfAll(sh.cells))
}

func (s *Server) sheetAt(c echo.Context, ref string) (*sheet, error) {
	if id, ok := strings.CutPrefix(ref, "/notebooks/"); ok {
		return s.notebookSheet(c, id)
	}
	if lesson, ok := course.Named(strings.TrimPrefix(ref, "/lessons/")); ok {
		return lessonSheet(lesson), nil
	}
	return nil, store.Errorf(store.NotFound, "There is no lesson or notebook at %.60q.", ref)
}

func namesSheet(c echo.Context) bool {
	return c.QueryParams().Has("lesson") || c.QueryParams().Has("notebook")
}

// askedSheet returns what "?lesson=NAME" or "?notebook=ID" names, and that query alone.
func (s *Server) askedSheet(c echo.Context) (*sheet, url.Values, error) {
	if c.QueryParams().Has("notebook") {
		sh, err := s.notebookSheet(c, c.QueryParam("notebook"))
		return sh, url.Values{"notebook": {c.QueryParam("notebook")}}, err
	}
	lesson, ok := course.Named(c.QueryParam("lesson"))
	if !ok {
		return nil, nil, noLesson(c.QueryParam("lesson"))
	}
	return lessonSheet(lesson), url.Values{"lesson": {lesson.Name}}, nil
}
