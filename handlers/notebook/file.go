package notebook

import (
	"io"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Download answers GET /notebooks/:id/download.
func (h *Handler) Download(c echo.Context) error {
	n, err := h.Cells.ReadNotebook(c, c.Param("id"))
	if err != nil {
		return err
	}
	return web.SendFile(c, web.FileName(n.Title, ".md"), "text/markdown; charset=utf-8", []byte(n.Source))
}

// Upload answers POST /notebooks/upload.
func (h *Handler) Upload(c echo.Context) error {
	source, err := readUploadedNotebook(c)
	if err != nil {
		return h.showNotebooks(c, err)
	}
	n, err := h.addNotebook(c, source)
	if err != nil {
		return h.showNotebooks(c, err)
	}
	return web.SeeOther(c, views.NotebookPath(n.ID))
}

func readUploadedNotebook(c echo.Context) (string, error) {
	if _, err := web.ReadForm(c, notebook.MaxBytes+web.FormWrapping); err != nil {
		return "", overNotebookLimit(err)
	}
	file, _, err := c.Request().FormFile("file")
	if err != nil {
		return "", web.Invalid("Choose a .md file to upload.")
	}
	defer file.Close()
	source, err := io.ReadAll(file)
	switch {
	case err != nil:
		return "", err
	case len(source) == 0:
		return "", web.Invalid("That file is empty: choose another, or start a new notebook.")
	case slices.Contains(source[:min(len(source), 4)], 0): // with no mark and no accent, it would pass for UTF-8
		return "", web.Invalid("That file is UTF-16, or is not text: save the notebook as UTF-8 text.")
	}
	return string(source), nil
}
