package notebook

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

var versionWords = map[store.VersionReason]string{
	store.KeptRoutine:  "Kept while you wrote",
	store.KeptDeletion: "Just before something was deleted",
	store.KeptReplaced: "Just before another version took its place",
	store.KeptConflict: "Typed while the notebook changed elsewhere",
}

func versionView(v store.NotebookVersion) notebookview.Version {
	return notebookview.Version{Number: v.Number, Title: v.Title, Why: versionWords[v.Reason], Source: v.Source, Bytes: v.Bytes, Written: v.Written}
}

// Versions answers GET /notebooks/:id/versions.
func (h *Handler) Versions(c echo.Context) error {
	n, err := h.ownNotebook(c)
	if err != nil {
		return err
	}
	versions, err := h.Store.NotebookVersions(c.Request().Context(), n)
	if err != nil {
		return err
	}
	var shown []notebookview.Version
	for _, v := range versions {
		shown = append(shown, versionView(v))
	}
	return web.Page(c, notebookview.VersionsPage(viewmodel.Notebook(n, access.Who(c)), len(n.Source), shown))
}

// findVersion returns the asker's notebook and the version of it that the route names.
func (h *Handler) findVersion(c echo.Context) (store.Notebook, store.NotebookVersion, error) {
	n, err := h.ownNotebook(c)
	if err != nil {
		return n, store.NotebookVersion{}, err
	}
	number, _ := strconv.ParseInt(c.Param("version"), 10, 64) // no version has the number 0
	v, err := h.Store.NotebookVersion(c.Request().Context(), n, number)
	return n, v, err
}

// Version answers GET /notebooks/:id/versions/:version.
func (h *Handler) Version(c echo.Context) error {
	n, v, err := h.findVersion(c)
	if err != nil {
		return err
	}
	parsed, err := cells.ParseNotebook(c.Request().Context(), v.Source)
	if err != nil {
		return err
	}
	cells, err := h.drawUnsaved(c, n, parsed.Cells)
	if err != nil {
		return err
	}
	return web.Page(c, notebookview.VersionPage(viewmodel.Notebook(n, access.Who(c)), versionView(v), cells))
}

// drawUnsaved draws cells that a notebook does not, or not yet, hold. Their
// runs stay for a while.
func (h *Handler) drawUnsaved(c echo.Context, n store.Notebook, live []notebook.Cell) ([]cellview.Cell, error) {
	if err := h.Store.RenewCellRuns(c.Request().Context(), n.Owner, cells.SpecsOfAll(live)); err != nil {
		return nil, err
	}
	return h.drawWithProgress(c, &cells.Sheet{Owner: n.Owner, Ref: views.NotebookPath(n.ID), Title: notebookview.Name(n.Title), Cells: live})
}

// RestoreVersion answers POST /notebooks/:id/versions/:version/restore.
func (h *Handler) RestoreVersion(c echo.Context) error {
	n, v, err := h.findVersion(c)
	if err != nil {
		return err
	}
	if err := h.rewriteNotebook(c, n, v.Source, true); err != nil {
		return err
	}
	return web.SeeOther(c, views.NotebookPath(n.ID))
}
