package handlers

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

func init() {
	routes(func(s *Server) {
		s.get("/notebooks/:id/edit", s.showEditor)
		s.get("/notebooks/:id/revision", s.showRevision)
		s.postMarkdown("/notebooks/:id/edit", s.saveNotebookForm)
		s.postMarkdown("/notebooks/:id/save", s.saveNotebookDraft)
		s.postMarkdown("/notebooks/:id/run", s.runNotebookPiece)
	})
}

// maxEditorName bounds the name that a tab gives itself.
const maxEditorName = 40

func (s *Server) showEditor(c echo.Context) error {
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	drawn, err := s.drawNotebook(c, n)
	if err != nil {
		return err
	}
	cells, err := editorCells(c, drawn)
	if err != nil {
		return err
	}
	return page(c, views.NotebookEditorPage(s.notebookWithMenu(c, n), cells))
}

func editorCells(c echo.Context, drawn []views.Cell) ([]views.EditorCell, error) {
	cells := make([]views.EditorCell, len(drawn))
	for i, cell := range drawn {
		var html strings.Builder
		if err := views.CellResult(cell).Render(c.Request().Context(), &html); err != nil {
			return nil, err
		}
		cells[i] = views.EditorCell{Kind: cell.Kind, Source: cell.Source, HTML: html.String(), Line: cell.Line, Failed: cell.Problem != ""}
	}
	if len(cells) == 0 {
		return cells, nil
	}
	// Only the last cell can leave a fence open.
	last := &cells[len(cells)-1]
	var err error
	last.OpenFence, err = inTurn(last.Source, func(source string) (string, error) { return notebook.OpenFence(source), nil })
	return cells, err
}

type revisionReply struct {
	Revision int64  `json:"revision"`
	Error    string `json:"error,omitempty"`
}

func (s *Server) showRevision(c echo.Context) error {
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, revisionReply{Revision: n.Revision})
}

// saveNotebookDraft is the editor's autosave. A conflict is answered with the revision that won.
func (s *Server) saveNotebookDraft(c echo.Context) error {
	var draft struct {
		Source   *string `json:"source"`
		Revision int64   `json:"revision"`
		Editor   string  `json:"editor"`
		Edit     int64   `json:"edit"`
		Replaces bool    `json:"replaces"`
	}
	if err := readNotebookJSON(c, &draft); err != nil {
		return err
	}
	if draft.Source == nil {
		return errNoSource
	}
	if len(draft.Editor) > maxEditorName {
		return invalid(`The field "editor" is over the limit of %d bytes.`, maxEditorName)
	}
	text, err := notebookText(*draft.Source)
	if err != nil {
		return err
	}
	revision, err := s.Store.SaveNotebook(c.Request().Context(), who(c), c.Param("id"),
		store.NotebookEdit{NotebookText: text, Revision: draft.Revision, Editor: draft.Editor, Edit: draft.Edit, Replaces: draft.Replaces})
	if store.CodeOf(err) == store.Conflict {
		return c.JSON(http.StatusConflict, revisionReply{revision, err.Error()})
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, revisionReply{Revision: revision})
}

// saveNotebookForm saves the source view of a browser with no JavaScript.
func (s *Server) saveNotebookForm(c echo.Context) error {
	form, err := readForm(c, maxNotebookJSON)
	if err != nil {
		return overNotebookLimit(err)
	}
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	if !form.Has("source") {
		return errNoSource
	}
	edited, err := number(form, "revision", 0, 0, n.Revision)
	if err != nil {
		return err
	}
	text, err := notebookText(notebook.Retyped(n.Source, form.Get("source")))
	if err == nil {
		_, err = s.Store.SaveNotebook(c.Request().Context(), who(c), n.ID, store.NotebookEdit{NotebookText: text, Revision: edited, Replaces: form.Has("replaces")})
	}
	if err == nil {
		return seeOther(c, notebookPath(n.ID))
	}
	p, again := problemOf(c, err), views.NotebookSource{Text: form.Get("source"), Revision: edited}
	if store.CodeOf(err) == store.Conflict {
		again.Revision, again.Replaces = n.Revision, true
	}
	return render(c, p.status, views.NotebookSourcePage(notebookView(n, who(c)), again, p.Message))
}

// runNotebookPiece draws some of a notebook's text, which starts at a line,
// and saves none of it.
func (s *Server) runNotebookPiece(c echo.Context) error {
	var piece struct {
		Source string `json:"source"`
		Line   uint32 `json:"line"`
	}
	if err := readNotebookJSON(c, &piece); err != nil {
		return err
	}
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	parsed, err := parseNotebook(piece.Source)
	if err != nil {
		return err
	}
	parsed.StartAt(max(1, int(piece.Line)))
	drawn, err := s.drawUnsaved(c, n, parsed.Cells)
	if err != nil {
		return err
	}
	cells, err := editorCells(c, drawn)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"cells": cells})
}
