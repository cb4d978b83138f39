package notebook

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	notebookview "github.com/pencilmark/pencilmark/views/notebook/pages"
)

// drawWithProgress runs a sheet, and draws every cell.
func (h *Handler) drawWithProgress(c echo.Context, sh *cells.Sheet) ([]cellview.Cell, error) {
	live, err := h.Cells.Run(c.Request().Context(), sh)
	if err != nil {
		return nil, err
	}
	return h.withProgress(c, live), nil
}

// withProgress draws cells, with a bar under each that is still recording or was stopped.
func (h *Handler) withProgress(c echo.Context, live []cells.Live) []cellview.Cell {
	drawn := h.Cells.DrawResults(c, live)
	for i, cell := range live {
		progress := notebookview.CellProgress{Notebook: cell.Sheet.Ref, Line: cell.Line, Mine: cell.Sheet.Owner == access.Who(c)}
		for _, run := range cell.Runs {
			if run.Status == store.Running || run.Reason == store.ReasonCancelled {
				progress.Runs = append(progress.Runs, run.ID)
				progress.Steps += run.Steps
				progress.Running = progress.Running || run.Status == store.Running
			}
		}
		if len(progress.Runs) > 0 {
			drawn[i].Progress = notebookview.CellProgressBar(progress)
		}
	}
	return drawn
}

// ControlRecording stops a cell's runs, or with "again" has them recorded afresh.
func (h *Handler) ControlRecording(c echo.Context) error {
	n, form, err := h.ownNotebookForm(c, web.MaxPuzzleBytes)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	for _, id := range form["run"] {
		if form.Has("again") {
			err = h.Store.ResetCellRun(ctx, access.Who(c), id)
		} else if err = h.Recorder.Stop(ctx, access.Who(c), id); err == nil {
			h.Recorder.Wait(ctx, id) // so that it has let go before it is started again
		}
		if err != nil {
			return err
		}
	}
	return web.Done(c, web.LocalPath(views.NotebookPath(n.ID)+"#"+form.Get("anchor"), views.NotebookPath(n.ID)))
}
