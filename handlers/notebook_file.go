package handlers

import (
	"io"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.get("/notebooks/:id/download", s.downloadNotebook)
		s.postMarkdown("/notebooks/upload", s.uploadNotebook)
	})
}

func (s *Server) downloadNotebook(c echo.Context) error {
	n, err := s.Store.Notebook(c.Request().Context(), who(c), c.Param("id"))
	if err != nil {
		return err
	}
	return sendFile(c, fileName(n.Title, ".md"), "text/markdown; charset=utf-8", []byte(n.Source))
}

func (s *Server) uploadNotebook(c echo.Context) error {
	source, err := readUploadedNotebook(c)
	if err != nil {
		return s.showNotebooks(c, err)
	}
	n, err := s.addNotebook(c, source)
	if err != nil {
		return s.showNotebooks(c, err)
	}
	return seeOther(c, notebookPath(n.ID))
}

func readUploadedNotebook(c echo.Context) (string, error) {
	if _, err := readForm(c, notebook.MaxBytes+formWrapping); err != nil {
		return "", overNotebookLimit(err)
	}
	file, _, err := c.Request().FormFile("file")
	if err != nil {
		return "", invalid("Choose a .md file to upload.")
	}
	defer file.Close()
	source, err := io.ReadAll(file)
	switch {
	case err != nil:
		return "", err
	case len(source) == 0:
		return "", invalid("That file is empty: choose another, or start a new notebook.")
	case slices.Contains(source[:min(len(source), 4)], 0): // with no mark and no accent, it would pass for UTF-8
		return "", invalid("That file is UTF-16, or is not text: save the notebook as UTF-8 text.")
	}
	return string(source), nil
}
