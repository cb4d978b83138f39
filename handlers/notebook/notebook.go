package notebook

import (
	"context"
	"net/url"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	classview "github.com/pencilmark/pencilmark/views/class"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
	shareview "github.com/pencilmark/pencilmark/views/share"
)

func retitled(ctx context.Context, source, title string) (string, error) {
	return cells.InTurn(ctx, source, func(source string) (string, error) { return notebook.Retitle(source, title), nil })
}

// addNotebook saves a source as a new notebook of the asker's.
func (h *Handler) addNotebook(c echo.Context, source string) (store.Notebook, error) {
	text, err := cells.NotebookText(c.Request().Context(), source)
	if err != nil {
		return store.Notebook{}, err
	}
	return h.Store.CreateNotebook(c.Request().Context(), access.Who(c), text)
}

// ownNotebook returns the notebook that the route names, if it is the asker's.
func (h *Handler) ownNotebook(c echo.Context) (store.Notebook, error) {
	return h.Store.OwnNotebook(c.Request().Context(), access.Who(c), c.Param("id"))
}

// ownNotebookForm is like ownNotebook, and also returns the form that was posted to it. That is
// read first, since a request's turn in the queue starts when its body has arrived.
func (h *Handler) ownNotebookForm(c echo.Context, limit int64) (store.Notebook, url.Values, error) {
	form, err := web.ReadForm(c, limit)
	if err != nil {
		return store.Notebook{}, nil, err
	}
	n, err := h.ownNotebook(c)
	return n, form, err
}

// Show answers GET /notebooks/:id.
func (h *Handler) Show(c echo.Context) error { return h.show(c, h.drawOpening) }

// sheetDrawer draws a notebook's cells.
type sheetDrawer func(echo.Context, *cells.Sheet) ([]cellview.Cell, error)

func (h *Handler) show(c echo.Context, draw sheetDrawer) error {
	n, err := h.Store.Notebook(c.Request().Context(), access.Who(c), c.Param("id"))
	if err != nil {
		return err
	}
	cells, err := h.drawNotebook(c, n, draw)
	if err != nil {
		return err
	}
	handouts, err := h.handouts(c)
	if err != nil {
		return err
	}
	view := h.notebookWithMenu(c, n)
	view.Handouts = slices.DeleteFunc(handouts, func(each notebookview.Handout) bool { return each.ID != n.ID })
	return web.Page(c, notebookview.Page(view, cells))
}

func (h *Handler) drawNotebook(c echo.Context, n store.Notebook, draw sheetDrawer) ([]cellview.Cell, error) {
	sh, err := h.Cells.SheetOfNotebook(c.Request().Context(), n)
	if err != nil {
		return nil, err
	}
	return draw(c, sh)
}

func (h *Handler) notebookWithMenu(c echo.Context, n store.Notebook) notebookview.Notebook {
	view := viewmodel.Notebook(n, access.Who(c))
	if view.Mine && web.Site(c).Teacher {
		going := player.GoingClasses(c, h.Store)
		view.Actions = append(view.Actions, classview.StartClassEntry(view.Path(), 0, going), classview.HandOutEntry(n.ID, going))
	}
	if view.Mine && web.Site(c).Classroom {
		view.Actions = append(view.Actions, shareview.MenuEntry("notebook", n.ID))
	}
	return view
}
