package handlers

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func init() {
	routes(func(s *Server) { s.post("/notebooks/:id/recording", s.controlRecording) })
}

// drawWithProgress is like drawCells, and puts a bar under each cell that is
// still recording or was stopped.
func (s *Server) drawWithProgress(c echo.Context, sh *sheet) ([]views.Cell, error) {
	cells, err := s.runCells(c.Request().Context(), sh)
	if err != nil {
		return nil, err
	}
	drawn := s.drawResults(c, cells)
	for i, cell := range cells {
		progress := views.CellProgress{Notebook: sh.ref, Line: cell.Line, Mine: sh.owner == who(c)}
		for _, run := range cell.runs {
			if run.Status == store.Running || run.Reason == store.ReasonCancelled {
				progress.Runs = append(progress.Runs, run.ID)
				progress.Steps += run.Steps
				progress.Running = progress.Running || run.Status == store.Running
			}
		}
		if len(progress.Runs) > 0 {
			drawn[i].Progress = views.CellProgressBar(progress)
		}
	}
	return drawn, nil
}

// controlRecording stops a cell's runs, or with "again" has them recorded afresh.
func (s *Server) controlRecording(c echo.Context) error {
	form, err := readForm(c, maxPuzzleBytes)
	if err != nil {
		return err
	}
	n, err := s.ownNotebook(c)
	if err != nil {
		return err
	}
	ctx := c.Request().Context()
	for _, id := range form["run"] {
		if form.Has("again") {
			err = s.Store.ResetCellRun(ctx, who(c), id)
		} else if err = s.Recorder.Stop(ctx, who(c), id); err == nil {
			s.Recorder.Wait(ctx, id) // so that it has let go before it is started again
		}
		if err != nil {
			return err
		}
	}
	if wantsJSON(c) {
		return c.NoContent(http.StatusNoContent)
	}
	return seeOther(c, localPath(notebookPath(n.ID)+"#"+form.Get("anchor"), notebookPath(n.ID)))
}
