package notebook

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

const notebooksPageSize = 50

// List shows the asker's notebooks.
func (h *Handler) List(c echo.Context) error { return h.showNotebooks(c, nil) }

// Create starts an empty notebook.
func (h *Handler) Create(c echo.Context) error {
	return h.addAndEdit(c, "# "+notebookview.Name("")+"\n")
}

// showNotebooks draws the list, with what went wrong with one of its forms, if anything did.
func (h *Handler) showNotebooks(c echo.Context, fault error) error {
	pageNumber, err := web.Number(c.QueryParams(), "page", 1, 1, 1_000_000)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	all, err := h.Store.Notebooks(ctx, access.Who(c), int(pageNumber-1)*notebooksPageSize, notebooksPageSize+1)
	if err != nil {
		return err
	}
	deleted, err := h.Store.DeletedNotebooks(ctx, access.Who(c), notebooksPageSize)
	if err != nil {
		return err
	}
	list := notebookview.List{
		Notebooks: viewmodel.Notebooks(all[:min(len(all), notebooksPageSize)]), Page: int(pageNumber), More: len(all) > notebooksPageSize,
		Deleted: viewmodel.Notebooks(deleted), JustDeleted: c.QueryParam("deleted"),
	}
	if list.Handouts, err = h.handouts(c); err != nil {
		return err
	}
	p := web.OutcomeOf(c, fault)
	list.Problem = p.Message
	return web.Render(c, p.Status, notebookview.ListPage(list))
}

// handouts returns what the asker's classes have handed them.
func (h *Handler) handouts(c echo.Context) (shown []notebookview.Handout, err error) {
	all, err := h.Store.HandedTo(c.Request().Context(), access.Who(c))
	for _, each := range all {
		shown = append(shown, viewmodel.Handout(each))
	}
	return shown, err
}

func (h *Handler) addAndEdit(c echo.Context, source string) error {
	n, err := h.addNotebook(c, source)
	if err != nil {
		return err
	}
	return web.SeeOther(c, views.NotebookPath(n.ID)+"/edit")
}

// Copy makes the asker's own copy of a "lesson" or a "notebook".
func (h *Handler) Copy(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxPuzzleBytes)
	if err != nil {
		return err
	}
	if form.Has("lesson") {
		lesson, ok := course.Find(form.Get("lesson"), web.Site(c).Teacher)
		if !ok {
			return cells.NoLesson(form.Get("lesson"))
		}
		return h.addAndEdit(c, notebook.SourceOf(cells.LessonSheet(lesson, access.Who(c)).Cells))
	}
	n, err := h.Cells.ReadNotebook(c, form.Get("notebook"))
	if err != nil {
		return err
	}
	// Two of one title in one list could not be told apart.
	if n.Owner == access.Who(c) {
		const suffix = " (copy)"
		title := fmt.Sprintf("%.*s%s", store.MaxTitle-len(suffix), notebookview.Name(n.Title), suffix)
		renamed, err := retitled(c.Request().Context(), n.Source, title)
		if err != nil {
			return err
		}
		if len(renamed) <= notebook.MaxBytes {
			n.Source = renamed
		}
	}
	return h.addAndEdit(c, n.Source)
}

// rewriteNotebook saves a new source for a notebook that was read a moment ago.
func (h *Handler) rewriteNotebook(c echo.Context, n store.Notebook, source string, replaces bool) error {
	text, err := cells.NotebookText(c.Request().Context(), source)
	if err != nil {
		return err
	}
	_, err = h.Store.SaveNotebook(c.Request().Context(), access.Who(c), n.ID, store.NotebookEdit{NotebookText: text, Revision: n.Revision, Replaces: replaces})
	return err
}

// Rename answers POST /notebooks/:id/rename.
func (h *Handler) Rename(c echo.Context) error {
	n, form, err := h.ownNotebookForm(c, web.MaxPuzzleBytes)
	if err != nil {
		return err
	}
	title, err := store.CleanTitle(form.Get("title"))
	if err != nil {
		return err
	}
	if title == "" {
		return h.showNotebooks(c, web.Invalid("A notebook's title cannot be empty, so %q keeps its own.", notebookview.Name(n.Title)))
	}
	renamed, err := retitled(c.Request().Context(), n.Source, title)
	if err != nil {
		return err
	}
	if err := h.rewriteNotebook(c, n, renamed, false); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), "/notebooks"))
}

// Delete answers POST /notebooks/:id/delete.
func (h *Handler) Delete(c echo.Context) error {
	if err := h.Store.DeleteNotebook(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return web.SeeOther(c, "/notebooks?deleted="+c.Param("id"))
}

// Restore answers POST /notebooks/:id/restore.
func (h *Handler) Restore(c echo.Context) error {
	if err := h.Store.RestoreNotebook(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return web.SeeOther(c, "/notebooks")
}
