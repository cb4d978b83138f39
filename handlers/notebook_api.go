package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.postMarkdown("/api/notebooks", s.apiCreateNotebook)
		s.get("/api/notebooks/:id", s.apiNotebook)
	})
}

// maxNotebookJSON has room for the largest notebook with every byte escaped as \u00XX.
const maxNotebookJSON = 6*notebook.MaxBytes + 4096

// overNotebookLimit words a body that is too large by the limit that a person
// can act on: the notebook's, and not that of its wrapping.
func overNotebookLimit(err error) error {
	if store.CodeOf(err) == store.TooLarge {
		return errNotebookTooLarge
	}
	return err
}

func readNotebookJSON(c echo.Context, v any) error {
	return overNotebookLimit(readJSON(c, maxNotebookJSON, v))
}

var errNoSource = invalid(`The field "source" is missing: it holds the notebook's Markdown.`)

func (s *Server) apiCreateNotebook(c echo.Context) error {
	var body struct {
		Source *string `json:"source"`
	}
	if err := readNotebookJSON(c, &body); err != nil {
		return err
	}
	if body.Source == nil {
		return errNoSource
	}
	n, err := s.addNotebook(c, *body.Source)
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api"+notebookPath(n.ID))
	return s.answerNotebook(c, http.StatusCreated, n)
}

func (s *Server) apiNotebook(c echo.Context) error {
	n, err := s.Store.Notebook(c.Request().Context(), who(c), c.Param("id"))
	if err != nil {
		return err
	}
	return s.answerNotebook(c, http.StatusOK, n)
}

// answerNotebook runs a notebook's cells, and answers with it and their runs.
func (s *Server) answerNotebook(c echo.Context, status int, n store.Notebook) error {
	sh, err := s.sheetOfNotebook(c.Request().Context(), n)
	if err != nil {
		return err
	}
	cells, err := s.runCells(c.Request().Context(), sh)
	if err != nil {
		return err
	}
	runs := []string{}
	for _, cell := range cells {
		for _, run := range cell.runs {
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
