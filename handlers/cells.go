package handlers

import (
	"context"
	"fmt"
	"net/url"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// liveCell is one live cell of a sheet, with its runs.
type liveCell struct {
	notebook.Cell
	sheet *sheet
	index int         // among all the sheet's cells
	runs  []store.Run // one for each of its methods
}

// cellDrawers draw each kind of live cell; a kind's file adds its own from init.
var cellDrawers = map[notebook.Kind]func(*Server, echo.Context, liveCell) (templ.Component, error){
	notebook.Board: drawBoardCell, notebook.Sudoku: drawRunCell, notebook.Queens: drawRunCell,
}

// specsOf returns the runs that a cell shows, which depend on that cell alone.
func specsOf(cell notebook.Cell) []store.Spec {
	if cell.Err != nil || cell.Kind == notebook.Compare && cell.N > 0 {
		return nil
	}
	var specs []store.Spec
	for _, method := range cell.Methods {
		specs = append(specs, store.Spec{Method: method, Start: cell.Position, Techniques: cell.Techniques, N: cell.N, First: cell.First})
	}
	return specs
}

// cellPatience is how long a new cell's run is waited for, before it is shown as recording.
const cellPatience = 150 * time.Millisecond

// runCells finds or starts the runs of every cell, and gives those that are new
// a moment, all together, to finish. A cell whose run is refused gets its error.
func (s *Server) runCells(ctx context.Context, sh *sheet) ([]liveCell, error) {
	cells := make([]liveCell, len(sh.cells))
	for i, cell := range sh.cells {
		cells[i] = liveCell{Cell: cell, sheet: sh, index: i}
		for _, spec := range specsOf(cell) {
			title := fmt.Sprintf("%.*s", store.MaxTitle, sh.title)
			run, err := s.Recorder.Start(ctx, recorder.Request{NewRun: store.NewRun{Spec: spec, Owner: sh.owner, Title: title, InCell: true}})
			if store.CodeOf(err) != 0 {
				cells[i].Err, cells[i].runs = &notebook.LineError{Line: cell.Line, Err: err}, nil
				break
			}
			if err != nil {
				return nil, err
			}
			cells[i].runs = append(cells[i].runs, run)
		}
	}
	for _, cell := range cells {
		for i, run := range cell.runs {
			if run.Status != store.Running {
				continue
			}
			// Counted from the run's start, so that a long run delays only the first view.
			waiting, cancel := context.WithDeadline(ctx, run.Created.Add(cellPatience))
			s.Recorder.Wait(waiting, run.ID)
			cancel()
			var err error
			if cell.runs[i], err = s.Store.Run(ctx, sh.owner, run.ID); err != nil {
				return nil, err
			}
		}
	}
	return cells, nil
}

// drawCells runs a sheet and returns each cell with its result. A bad cell
// carries its own error, and the others are still drawn.
func (s *Server) drawCells(c echo.Context, sh *sheet) ([]views.Cell, error) {
	cells, err := s.runCells(c.Request().Context(), sh)
	if err != nil {
		return nil, err
	}
	return s.drawResults(c, cells), nil
}

// drawResults draws cells whose runs have been found.
func (s *Server) drawResults(c echo.Context, cells []liveCell) []views.Cell {
	drawn := make([]views.Cell, len(cells))
	for i, cell := range cells {
		drawn[i].Cell = cell.Cell
		if draw, live := cellDrawers[cell.Kind]; live && cell.Err == nil {
			var err error
			if drawn[i].Live, err = draw(s, c, cell); err != nil {
				cell.Err = &notebook.LineError{Line: cell.Line, Err: fmt.Errorf("%s", problemOf(c, err).Message)}
			}
		}
		if cell.Err != nil {
			drawn[i].Problem = views.AsSentence(cell.Err.Error())
		}
	}
	return drawn
}

func drawBoardCell(_ *Server, _ echo.Context, cell liveCell) (templ.Component, error) {
	board := views.Board{Position: cell.Position, Marks: cell.Marks, Houses: cell.HighlightHouses, Queens: cell.N}
	for _, c := range cell.HighlightCells {
		board.Cells = append(board.Cells, solver.Mark{Row: c.Row(), Col: c.Col()})
	}
	return views.StillBoard(board), nil
}

func drawRunCell(s *Server, c echo.Context, cell liveCell) (templ.Component, error) {
	if run := cell.runs[0]; run.Status == store.Done && cell.From > run.Steps {
		return nil, invalid("The run has %s, so from=%d is past its end.", views.Count(run.Steps, "step", "steps"), cell.From)
	}
	query := url.Values{"bare": {"1"}, "from": {decimal(cell.From)}}
	if cell.To > 0 {
		query.Set("to", decimal(cell.To))
	}
	if cell.To == 1 { // a cell of one step is there to show that step
		query.Set("step", "1")
	}
	r, err := s.replay(c.Request().Context(), who(c), cell.runs[0], query)
	if err != nil {
		return nil, err
	}
	return views.PlayerView(r.Player), nil
}
