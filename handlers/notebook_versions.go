package handlers

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.get("/notebooks/:id/versions", s.showVersions)
		s.get("/notebooks/:id/versions/:version", s.showVersion)
		s.post("/notebooks/:id/versions/:version/restore", s.restoreVersion)
	})
}

var versionWords = map[store.VersionReason]string{
	store.KeptRoutine:  "Kept while you wrote",
	store.KeptDeletion: "Just before something was deleted",
	store.KeptReplaced: "Just before another version took its place",
	store.KeptConflict: "Typed while the notebook changed elsewhere",
}

func versionView(v store.NotebookVersion) views.NotebookVersion {
	return views.NotebookVersion{Number: v.Number, Title: v.Title, Why: versionWords[v.Reason], Source: v.Source, Bytes: v.Bytes, Written: v.Written}
}

func (s *Server) showVersions(c echo.Context) error {
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	versions, err := s.Store.NotebookVersions(c.Request().Context(), n)
	if err != nil {
		return err
	}
	var shown []views.NotebookVersion
	for _, v := range versions {
		shown = append(shown, versionView(v))
	}
	return page(c, views.NotebookVersionsPage(notebookView(n, who(c)), len(n.Source), shown))
}

// findVersion returns the asker's notebook and the version of it that the route names.
func (s *Server) findVersion(c echo.Context) (store.Notebook, store.NotebookVersion, error) {
	n, err := s.ownNotebook(c)
	if err != nil {
		return n, store.NotebookVersion{}, err
	}
	number, _ := strconv.ParseInt(c.Param("version"), 10, 64) // no version has the number 0
	v, err := s.Store.NotebookVersion(c.Request().Context(), n, number)
	return n, v, err
}

func (s *Server) showVersion(c echo.Context) error {
	n, v, err := s.findVersion(c)
	if err != nil {
		return err
	}
	parsed, err := parseNotebook(v.Source)
	if err != nil {
		return err
	}
	cells, err := s.drawUnsaved(c, n, parsed.Cells)
	if err != nil {
		return err
	}
	return page(c, views.NotebookVersionPage(notebookView(n, who(c)), versionView(v), cells))
}

// drawUnsaved draws cells that a notebook does not, or not yet, hold. Their
// runs stay for a while.
func (s *Server) drawUnsaved(c echo.Context, n store.Notebook, cells []notebook.Cell) ([]views.Cell, error) {
	if err := s.Store.RenewCellRuns(c.Request().Context(), n.Owner, specsOfAll(cells)); err != nil {
		return nil, err
	}
	return s.drawWithProgress(c, &sheet{owner: n.Owner, ref: notebookPath(n.ID), title: views.NotebookName(n.Title), cells: cells})
}

func (s *Server) restoreVersion(c echo.Context) error {
	n, v, err := s.findVersion(c)
	if err != nil {
		return err
	}
	if err := s.rewriteNotebook(c, n, v.Source, true); err != nil {
		return err
	}
	return seeOther(c, notebookPath(n.ID))
}
