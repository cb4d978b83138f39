package cells

import (
	"context"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// Sheet is a lesson or a user's notebook, about to be drawn.
type Sheet struct {
	Owner store.ProfileID // of its cells' runs
	Ref   string          // its page: "/lessons/NAME" or "/notebooks/ID"
	Title string
	Cells []notebook.Cell
}

// LessonSheet returns a lesson for drawing. Its runs belong to the course, so
// they are recorded once for everyone and stay out of every history.
func LessonSheet(lesson *course.Lesson) *Sheet {
	return &Sheet{Owner: store.Course, Ref: "/lessons/" + lesson.Name, Title: lesson.Title, Cells: lesson.Notebook().Cells}
}

// notebookSheet returns a notebook for drawing, if the asker may read it.
func (d *Drawer) notebookSheet(c echo.Context, id string) (*Sheet, error) {
	n, err := d.Store.Notebook(c.Request().Context(), access.Who(c), id)
	if err != nil {
		return nil, err
	}
	return d.SheetOfNotebook(c.Request().Context(), n)
}

// SheetOfNotebook reads a saved notebook for drawing, and notes which runs it needs.
func (d *Drawer) SheetOfNotebook(ctx context.Context, n store.Notebook) (*Sheet, error) {
	parsed, err := ParseNotebook(n.Source)
	if err != nil {
		return nil, err
	}
	sh := &Sheet{Owner: n.Owner, Ref: views.NotebookPath(n.ID), Title: notebookview.Name(n.Title), Cells: parsed.Cells}
	return sh, d.Store.NoteNotebookRuns(ctx, n, SpecsOfAll(sh.Cells))
}

// SheetAt returns the lesson or notebook whose page is at ref.
func (d *Drawer) SheetAt(c echo.Context, ref string) (*Sheet, error) {
	if id, ok := strings.CutPrefix(ref, "/notebooks/"); ok {
		return d.notebookSheet(c, id)
	}
	if lesson, ok := course.Named(strings.TrimPrefix(ref, "/lessons/")); ok {
		return LessonSheet(lesson), nil
	}
	return nil, store.Errorf(store.NotFound, "There is no lesson or notebook at %.60q.", ref)
}

// NamesSheet reports whether the request's query names a lesson or a notebook.
func NamesSheet(c echo.Context) bool {
	return c.QueryParams().Has("lesson") || c.QueryParams().Has("notebook")
}

// AskedSheet returns what "?lesson=NAME" or "?notebook=ID" names, and that query alone.
func (d *Drawer) AskedSheet(c echo.Context) (*Sheet, url.Values, error) {
	if c.QueryParams().Has("notebook") {
		sh, err := d.notebookSheet(c, c.QueryParam("notebook"))
		return sh, url.Values{"notebook": {c.QueryParam("notebook")}}, err
	}
	lesson, ok := course.Named(c.QueryParam("lesson"))
	if !ok {
		return nil, nil, NoLesson(c.QueryParam("lesson"))
	}
	return LessonSheet(lesson), url.Values{"lesson": {lesson.Name}}, nil
}
