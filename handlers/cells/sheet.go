package cells

import (
	"cmp"
	"context"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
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
	Cells []notebook.Cell // as its reader may have them

	whole []notebook.Cell // with the notes and answers, if Cells lack them
}

// Withheld returns the sheet as students may have it: with no notes, and no quiz's answer.
// Every lesson and notebook passes through here on its way to anyone but its teacher or its owner.
func (sh *Sheet) Withheld() *Sheet {
	if !sh.IsWhole() {
		return sh
	}
	lent := *sh
	lent.Cells, lent.whole = notebook.Withhold(sh.Cells), append([]notebook.Cell{}, sh.Cells...)
	return &lent
}

// IsWhole reports whether the sheet has its notes and answers.
func (sh *Sheet) IsWhole() bool { return sh.whole == nil }

// LessonSheet returns a lesson for a reader. Its runs belong to the course, so
// they are recorded once for everyone and stay out of every history.
func LessonSheet(lesson *course.Lesson, reader store.ProfileID) *Sheet {
	sh := &Sheet{Owner: store.Course, Ref: views.LessonPath(lesson), Title: lesson.Title, Cells: lesson.Notebook().Cells}
	if reader != store.Owner {
		return sh.Withheld()
	}
	return sh
}

// ReadNotebook returns a notebook, with as much of its source as the asker may have.
func (d *Drawer) ReadNotebook(c echo.Context, id string) (store.Notebook, error) {
	n, err := d.Store.Notebook(c.Request().Context(), access.Who(c), id)
	if err != nil || n.Unscreened == "" {
		return n, err
	}
	sh, err := d.SheetOfNotebook(c.Request().Context(), n)
	if err == nil {
		n.Source = notebook.SourceOf(sh.Cells)
	}
	return n, err
}

// NotebookSheet returns a notebook for drawing, if the asker may read it.
func (d *Drawer) NotebookSheet(c echo.Context, id string) (*Sheet, error) {
	n, err := d.Store.Notebook(c.Request().Context(), access.Who(c), id)
	if err != nil {
		return nil, err
	}
	return d.SheetOfNotebook(c.Request().Context(), n)
}

// SheetOfNotebook reads a saved notebook for drawing, and notes which runs it needs.
func (d *Drawer) SheetOfNotebook(ctx context.Context, n store.Notebook) (*Sheet, error) {
	parsed, err := ParseNotebook(ctx, cmp.Or(n.Unscreened, n.Source))
	if err != nil {
		return nil, err
	}
	sh := &Sheet{Owner: n.Owner, Ref: views.NotebookPath(n.ID), Title: notebookview.Name(n.Title), Cells: parsed.Cells}
	if n.Unscreened != "" {
		sh = sh.Withheld()
	}
	return sh, d.Store.NoteNotebookRuns(ctx, n, SpecsOfAll(sh.Cells), PlansOf(sh.Cells)...)
}

// SheetAt returns the lesson or notebook whose page is at ref.
func (d *Drawer) SheetAt(c echo.Context, ref string) (*Sheet, error) {
	if id, ok := strings.CutPrefix(ref, "/notebooks/"); ok {
		return d.NotebookSheet(c, id)
	}
	if lesson, ok := course.Find(strings.TrimPrefix(ref, "/lessons/"), web.Site(c).Teacher); ok {
		return LessonSheet(lesson, access.Who(c)), nil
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
		sh, err := d.NotebookSheet(c, c.QueryParam("notebook"))
		return sh, url.Values{"notebook": {c.QueryParam("notebook")}}, err
	}
	lesson, ok := course.Find(c.QueryParam("lesson"), web.Site(c).Teacher)
	if !ok {
		return nil, nil, NoLesson(c.QueryParam("lesson"))
	}
	return LessonSheet(lesson, access.Who(c)), url.Values{"lesson": {lesson.Name}}, nil
}
