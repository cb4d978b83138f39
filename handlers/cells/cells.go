package cells

import (
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// Live is one live cell of a sheet, with its runs.
type Live struct {
	notebook.Cell
	Sheet *Sheet
	Runs  []store.Run // one for each of its methods

	Experiment store.Experiment // of an experiment cell
}

// cellDrawers draw each kind of live cell.
var cellDrawers = map[notebook.Kind]cellDrawer{
	notebook.Board:      shared(drawBoardCell),
	notebook.Sudoku:     shared(drawRunCell),
	notebook.Queens:     shared(drawRunCell),
	notebook.Compare:    shared(drawCompareCell),
	notebook.Program:    drawProgramCell,
	notebook.Exercise:   drawExerciseCell,
	notebook.Quiz:       drawQuizCell,
	notebook.Try:        drawTryCell,
	notebook.Experiment: drawExperimentCell,
}

// specsOf returns the runs that a cell shows, which depend on that cell alone.
func specsOf(cell notebook.Cell) []store.Spec {
	if cell.Err != nil || cell.ChartsQueens() {
		return nil
	}
	var specs []store.Spec
	for _, method := range cell.Methods {
		specs = append(specs, store.Spec{Method: method, Start: cell.Position, Techniques: cell.Techniques, Path: cell.Path, N: cell.N, First: cell.First})
	}
	return specs
}

// cellPatience is how long a new cell's run is waited for, before it is shown as recording.
const cellPatience = 150 * time.Millisecond

// Run finds or starts the runs of every cell, and gives those that are new
// a moment, all together, to finish. A cell whose run is refused gets its error.
func (d *Drawer) Run(ctx context.Context, sh *Sheet) ([]Live, error) {
	cells := make([]Live, len(sh.Cells))
	for i, cell := range sh.Cells {
		cells[i] = Live{Cell: cell, Sheet: sh}
		for _, spec := range specsOf(cell) {
			title := fmt.Sprintf("%.*s", store.MaxTitle, sh.Title)
			run, err := d.Recorder.Start(ctx, recorder.Request{NewRun: store.NewRun{Spec: spec, Owner: sh.Owner, Title: title, InCell: true}})
			if store.CodeOf(err) != 0 {
				cells[i].Err, cells[i].Runs = &notebook.LineError{Line: cell.Line, Err: err}, nil
				break
			}
			if err != nil {
				return nil, err
			}
			cells[i].Runs = append(cells[i].Runs, run)
		}
	}
	if err := d.startExperiments(ctx, cells); err != nil {
		return nil, err
	}
	for _, cell := range cells {
		for i, run := range cell.Runs {
			if run.Status != store.Running {
				continue
			}
			// Counted from the run's start, so that a long run delays only the first view.
			d.Recorder.WaitUntil(ctx, run.ID, run.Created.Add(cellPatience))
			var err error
			if cell.Runs[i], err = d.Store.Run(ctx, sh.Owner, run.ID); err != nil {
				return nil, err
			}
		}
	}
	return cells, nil
}

// RunCell is like Run, for one of a sheet's cells.
func (d *Drawer) RunCell(ctx context.Context, sh *Sheet, index int) (Live, error) {
	alone := *sh
	alone.Cells = sh.Cells[index : index+1]
	cells, err := d.Run(ctx, &alone)
	if err != nil {
		return Live{}, err
	}
	cells[0].Sheet = sh
	return cells[0], nil
}

// Draw runs a sheet and returns each cell with its result. A bad cell
// carries its own error, and the others are still drawn.
func (d *Drawer) Draw(c echo.Context, sh *Sheet) ([]cellview.Cell, error) {
	cells, err := d.Run(c.Request().Context(), sh)
	if err != nil {
		return nil, err
	}
	return d.DrawResults(c, cells), nil
}

// DrawResults draws cells whose runs have been found.
func (d *Drawer) DrawResults(c echo.Context, cells []Live) []cellview.Cell {
	drawn := make([]cellview.Cell, len(cells))
	for i, cell := range cells {
		drawn[i].Cell = cell.Cell
		if draw, live := cellDrawers[cell.Kind]; live && cell.Err == nil {
			var err error
			if drawn[i].Live, err = draw(d, c, cell); err != nil {
				cell.Err = &notebook.LineError{Line: cell.Line, Err: fmt.Errorf("%s", web.ProblemOf(c, err).Message)}
			}
		}
		if cell.Err != nil {
			drawn[i].Problem = views.AsSentence(cell.Err.Error())
		}
	}
	return drawn
}

func drawBoardCell(_ *Drawer, _ echo.Context, cell Live) (templ.Component, error) {
	return cell.StillBoard(), nil
}

// StillBoard draws the position in the cell's body.
func (cell Live) StillBoard() templ.Component { return cellview.StillBoard(cell.Board()) }

// Board is the position in the cell's body, with what the cell highlights.
func (cell Live) Board() boardview.Board {
	board := boardview.Board{Position: cell.Position, Marks: cell.Marks, Notes: cell.CornerNotes, Houses: cell.HighlightHouses, Queens: cell.N}
	for _, c := range cell.HighlightCells {
		board.Cells = append(board.Cells, solver.Mark{Row: c.Row(), Col: c.Col()})
	}
	return board
}
