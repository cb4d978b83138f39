package notebook

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// overNotebookLimit words a body that is too large by the limit that a person
// can act on: the notebook's, and not that of its wrapping.
func overNotebookLimit(err error) error {
	if store.CodeOf(err) == store.TooLarge {
		return cells.ErrNotebookTooLarge
	}
	return err
}

func readNotebookJSON(c echo.Context, v any) error {
	return overNotebookLimit(web.ReadJSON(c, cells.MaxNotebookJSON, v))
}

var errNoSource = web.Invalid(`The field "source" is missing: it holds the notebook's Markdown.`)

// APICreate answers POST /api/notebooks.
func (h *Handler) APICreate(c echo.Context) error {
	var body struct {
		Source *string `json:"source"`
	}
	if err := readNotebookJSON(c, &body); err != nil {
		return err
	}
	if body.Source == nil {
		return errNoSource
	}
	n, err := h.addNotebook(c, *body.Source)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api"+views.NotebookPath(n.ID))
	return h.answerNotebook(c, http.StatusCreated, n)
}

// APIShow answers GET /api/notebooks/:id.
func (h *Handler) APIShow(c echo.Context) error {
	n, err := h.Cells.ReadNotebook(c, c.Param("id"))
	if err != nil {
		return err
	}
	return h.answerNotebook(c, http.StatusOK, n)
}

// answerNotebook runs a notebook's cells, and answers with it and their runs.
func (h *Handler) answerNotebook(c echo.Context, status int, n store.Notebook) error {
	sh, err := h.Cells.SheetOfNotebook(c.Request().Context(), n)
	if err != nil {
		return err
	}
	cells, err := h.Cells.Run(c.Request().Context(), sh)
	if err != nil {
		return err
	}
	runs := []string{}
	for _, cell := range cells {
		for _, run := range cell.Runs {
			runs = append(runs, run.ID)
		}
	}
	return c.JSON(status, struct {
		ID     string   `json:"id"`
		Title  string   `json:"title"`
		Source string   `json:"source"`
		Runs   []string `json:"runs"`
	}{n.ID, n.Title, n.Source, runs})
}
