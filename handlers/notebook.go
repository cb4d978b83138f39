package handlers

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.get("/notebooks/:id", s.showNotebook)
		go s.tendNotebooks()
	})
}

// notebookMenuEntries add to the "More" menu of a notebook, for its owner and
// for any other reader. Each returns nil where it does not apply.
var notebookMenuEntries []func(*Server, echo.Context, store.Notebook) templ.Component

func notebookPath(id string) string { return "/notebooks/" + id }

// parseNotebook reads a source. It fails only for one that cannot be kept at all.
func parseNotebook(source string) (*notebook.Notebook, error) {
	if len(source) > notebook.MaxBytes {
		return nil, errNotebookTooLarge
	}
	parsed, err := inTurn(source, notebook.Parse)
	if _, over := errors.AsType[*notebook.LimitError](err); over {
		return nil, store.Errorf(store.TooLarge, "%v", err)
	}
	if _, unreadable := errors.AsType[*notebook.LineError](err); unreadable {
		return nil, invalid("%v", err)
	}
	return parsed, err
}

var errNotebookTooLarge = store.Errorf(store.TooLarge, "%v", &notebook.LimitError{Limit: size(notebook.MaxBytes)})

func retitled(source, title string) (string, error) {
	return inTurn(source, func(source string) (string, error) { return notebook.Retitle(source, title), nil })
}

// notebookText reads a source for saving.
func notebookText(source string) (store.NotebookText, error) {
	parsed, err := parseNotebook(source)
	if err != nil {
		return store.NotebookText{}, err
	}
	text := store.NotebookText{Source: source, Title: fmt.Sprintf("%.*s", store.MaxTitle, parsed.Title), Specs: specsOfAll(parsed.Cells)}
	for _, cell := range parsed.Cells {
		if cell.Kind != notebook.Text {
			text.LiveCells++
		}
	}
	return text, nil
}

func specsOfAll(cells []notebook.Cell) []store.Spec {
	var specs []store.Spec
	for _, cell := range cells {
		specs = append(specs, specsOf(cell)...)
	}
	return specs
}

// addNotebook saves a source as a new notebook of the asker's.
func (s *Server) addNotebook(c echo.Context, source string) (store.Notebook, error) {
	text, err := notebookText(source)
	if err != nil {
		return store.Notebook{}, err
	}
	return s.Store.CreateNotebook(c.Request().Context(), who(c), text)
}

// ownNotebook returns the notebook that the route names, if it is the asker's.
func (s *Server) ownNotebook(c echo.Context) (store.Notebook, error) {
	return s.Store.OwnNotebook(c.Request().Context(), who(c), c.Param("id"))
}

func (s *Server) showNotebook(c echo.Context) error {
	n, err := s.Store.Notebook(c.Request().Context(), who(c), c.Param("id"))
	if err != nil {
		return err
	}
	cells, err := s.drawNotebook(c, n)
	if err != nil {
		return err
	}
	return page(c, views.NotebookPage(s.notebookWithMenu(c, n), cells))
}

func (s *Server) drawNotebook(c echo.Context, n store.Notebook) ([]views.Cell, error) {
	sh, err := s.sheetOfNotebook(c.Request().Context(), n)
	if err != nil {
		return nil, err
	}
	return s.drawWithProgress(c, sh)
}

// notebookView returns a notebook as the pages show it to a profile.
func notebookView(n store.Notebook, reader store.ProfileID) views.Notebook {
	return views.Notebook{ID: n.ID, Title: n.Title, LiveCells: n.LiveCells, Revision: n.Revision, Updated: n.Updated, Mine: n.Owner == reader}
}

func (s *Server) notebookWithMenu(c echo.Context, n store.Notebook) views.Notebook {
	view := notebookView(n, who(c))
	for _, entry := range notebookMenuEntries {
		if action := entry(s, c, n); action != nil {
			view.Actions = append(view.Actions, action)
		}
	}
	return view
}

// tendNotebooks erases what notebooks no longer need, until the server ends.
func (s *Server) tendNotebooks() {
	for {
		select {
		case at := <-time.After(store.SpareRecordingLife / 2):
			if err := s.Store.TidyNotebooks(s.ctx, at); err != nil && s.ctx.Err() == nil {
				slog.Error("tidying notebooks", "error", err)
			}
		case <-s.ctx.Done():
			return
		}
	}
}
