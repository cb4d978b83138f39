package notebook

import (
	"net/http"
	"strings"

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

// maxEditorName bounds the name that a tab gives itself.
const maxEditorName = 40

// Editor answers GET /notebooks/:id/edit.
func (h *Handler) Editor(c echo.Context) error {
	n, err := h.ownNotebook(c)
	if err != nil {
		return err
	}
	drawn, err := h.drawNotebook(c, n, h.drawOpening)
	if err != nil {
		return err
	}
	cells, err := editorCells(c, drawn)
	if err != nil {
		return err
	}
	return web.Page(c, notebookview.EditorPage(h.notebookWithMenu(c, n), cells))
}

func editorCells(c echo.Context, drawn []cellview.Cell) ([]notebookview.EditorCell, error) {
	live := make([]notebookview.EditorCell, len(drawn))
	for i, cell := range drawn {
		var html strings.Builder
		if err := cellview.Result(cell).Render(c.Request().Context(), &html); err != nil {
			return nil, err
		}
		live[i] = notebookview.EditorCell{Kind: cell.Kind, Source: cell.Source, HTML: html.String(), Line: cell.Line, Failed: cell.Problem != ""}
	}
	if len(live) == 0 {
		return live, nil
	}
	// Only the last cell can leave a fence open.
	last := &live[len(live)-1]
	var err error
	last.OpenFence, err = cells.InTurn(c.Request().Context(), last.Source, func(source string) (string, error) { return notebook.OpenFence(source), nil })
	return live, err
}

type revisionReply struct {
	Revision int64  `json:"revision"`
	Error    string `json:"error,omitempty"`
}

// Revision answers GET /notebooks/:id/revision.
func (h *Handler) Revision(c echo.Context) error {
	n, err := h.ownNotebook(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, revisionReply{Revision: n.Revision})
}

// SaveDraft is the editor's autosave. A conflict is answered with the revision that won.
func (h *Handler) SaveDraft(c echo.Context) error {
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
		return web.Invalid(`The field "editor" is over the limit of %d bytes.`, maxEditorName)
	}
	text, err := cells.NotebookText(c.Request().Context(), *draft.Source)
	if err != nil {
		return err
	}
	revision, err := h.Store.SaveNotebook(c.Request().Context(), access.Who(c), c.Param("id"),
		store.NotebookEdit{NotebookText: text, Revision: draft.Revision, Editor: draft.Editor, Edit: draft.Edit, Replaces: draft.Replaces})
	if store.CodeOf(err) == store.Conflict {
		return c.JSON(http.StatusConflict, revisionReply{revision, err.Error()})
	}
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, revisionReply{Revision: revision})
}

// SaveForm saves the source view of a browser with no JavaScript.
func (h *Handler) SaveForm(c echo.Context) error {
	n, form, err := h.ownNotebookForm(c, cells.MaxNotebookJSON)
	if err != nil {
		return overNotebookLimit(err)
	}
	if !form.Has("source") {
		return errNoSource
	}
	edited, err := web.Number(form, "revision", 0, 0, n.Revision)
	if err != nil {
		return err
	}
	text, err := cells.NotebookText(c.Request().Context(), notebook.Retyped(n.Source, form.Get("source")))
	if err == nil {
		_, err = h.Store.SaveNotebook(c.Request().Context(), access.Who(c), n.ID, store.NotebookEdit{NotebookText: text, Revision: edited, Replaces: form.Has("replaces")})
	}
	if err == nil {
		return web.SeeOther(c, views.NotebookPath(n.ID))
	}
	p, again := web.ProblemOf(c, err), notebookview.Source{Text: form.Get("source"), Revision: edited}
	if store.CodeOf(err) == store.Conflict {
		again.Revision, again.Replaces = n.Revision, true
	}
	return web.Render(c, p.Status, notebookview.SourcePage(viewmodel.Notebook(n, access.Who(c)), again, p.Message))
}

// RunPiece draws some of a notebook's text, which starts at a line,
// and saves none of it.
func (h *Handler) RunPiece(c echo.Context) error {
	var piece struct {
		Source string `json:"source"`
		Line   uint32 `json:"line"`
	}
	if err := readNotebookJSON(c, &piece); err != nil {
		return err
	}
	n, err := h.ownNotebook(c)
	if err != nil {
		return err
	}
	parsed, err := cells.ParseNotebook(c.Request().Context(), piece.Source)
	if err != nil {
		return err
	}
	drawn, err := h.drawUnsaved(c, n, parsed.StartingAt(max(1, int(piece.Line))))
	if err != nil {
		return err
	}
	cells, err := editorCells(c, drawn)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, map[string]any{"cells": cells})
}
