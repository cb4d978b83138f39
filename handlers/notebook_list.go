package handlers

import (
	"fmt"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/course"
	"github.com/pencilmark/pencilmark/views/notebook"
)

const notebooksPageSize = 50

func init() {
	routes(func(s *Server) {
		s.get("/notebooks", func(c echo.Context) error { return s.showNotebooks(c, nil) })
		s.post("/notebooks", func(c echo.Context) error { return s.addAndEdit(c, "# "+views.NotebookName("")+"\n") })
		s.post("/notebooks/copy", s.copyNotebook)
		s.post("/notebooks/:id/rename", s.renameNotebook)
		s.post("/notebooks/:id/delete", s.deleteNotebook)
		s.post("/notebooks/:id/restore", s.restoreNotebook)
	})
}

// showNotebooks draws the list, with what went wrong with one of its forms, if anything did.
func (s *Server) showNotebooks(c echo.Context, fault error) error {
	pageNumber, err := number(c.QueryParams(), "page", 1, 1, 1_000_000)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	all, err := s.Store.Notebooks(ctx, who(c), int(pageNumber-1)*notebooksPageSize, notebooksPageSize+1)
	if err != nil {
		return err
	}
	deleted, err := s.Store.DeletedNotebooks(ctx, who(c), notebooksPageSize)
	if err != nil {
		return err
	}
	list := views.NotebookList{
		Notebooks: notebookViews(all[:min(len(all), notebooksPageSize)]), Page: int(pageNumber), More: len(all) > notebooksPageSize,
		Deleted: notebookViews(deleted), JustDeleted: c.QueryParam("deleted"),
	}
	p := outcomeOf(c, fault)
	list.Problem = p.Message
	return render(c, p.status, views.NotebookListPage(list))
}

// notebookViews returns notebooks as their owner's lists show them.
func notebookViews(all []store.Notebook) []views.Notebook {
	shown := make([]views.Notebook, len(all))
	for i, n := range all {
		shown[i] = notebookView(n, n.Owner)
	}
	return shown
}

func (s *Server) addAndEdit(c echo.Context, source string) error {
	n, err := s.addNotebook(c, source)
	if err != nil {
		return err
	}
	return seeOther(c, notebookPath(n.ID)+"/edit")
}

// copyNotebook makes the asker's own copy of a "lesson" or a "notebook".
func (s *Server) copyNotebook(c echo.Context) error {
	form, err := readForm(c, maxPuzzleBytes)
	if err != nil {
		return err
	}
	if form.Has("lesson") {
		lesson, ok := course.Named(form.Get("lesson"))
		if !ok {
			return noLesson(form.Get("lesson"))
		}
		return s.addAndEdit(c, lesson.Source)
	}
	n, err := s.Store.Notebook(c.Request().Context(), who(c), form.Get("notebook"))
	if err != nil {
		return err
	}
	// Two of one title in one list could not be told apart.
	if n.Owner == who(c) {
		const suffix = " (copy)"
		title := fmt.Sprintf("%.*s%s", store.MaxTitle-len(suffix), views.NotebookName(n.Title), suffix)
		renamed, err := retitled(n.Source, title)
		if err != nil {
			return err
		}
		if len(renamed) <= notebook.MaxBytes {
			n.Source = renamed
		}
	}
	return s.addAndEdit(c, n.Source)
}

// rewriteNotebook saves a new source for a notebook that was read a moment ago.
func (s *Server) rewriteNotebook(c echo.Context, n store.Notebook, source string, replaces bool) error {
	text, err := notebookText(source)
	if err != nil {
		return err
	}
	_, err = s.Store.SaveNotebook(c.Request().Context(), who(c), n.ID, store.NotebookEdit{NotebookText: text, Revision: n.Revision, Replaces: replaces})
	return err
}

func (s *Server) renameNotebook(c echo.Context) error {
	form, err := readForm(c, maxPuzzleBytes)
	if err != nil {
		return err
	}
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	title, err := store.CleanTitle(form.Get("title"))
	if err != nil {
		return err
	}
	if title == "" {
		return s.showNotebooks(c, invalid("A notebook's title cannot be empty, so %q keeps its own.", views.NotebookName(n.Title)))
	}
	renamed, err := retitled(n.Source, title)
	if err != nil {
		return err
	}
	if err := s.rewriteNotebook(c, n, renamed, false); err != nil {
		return err
	}
	return seeOther(c, localPath(form.Get("back"), "/notebooks"))
}

func (s *Server) deleteNotebook(c echo.Context) error {
	if err := s.Store.DeleteNotebook(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return seeOther(c, "/notebooks?deleted="+c.Param("id"))
}

func (s *Server) restoreNotebook(c echo.Context) error {
	if err := s.Store.RestoreNotebook(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return seeOther(c, "/notebooks")
}
