package cells

import (
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/viewmodel"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	experimentview "github.com/pencilmark/pencilmark/views/experiment"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// PlansOf returns the experiments that some cells show.
func PlansOf(cells []notebook.Cell) (plans []experiment.Plan) {
	for _, cell := range cells {
		if cell.Kind == notebook.Experiment && cell.Err == nil {
			plans = append(plans, cell.Plan)
		}
	}
	return plans
}

// startExperiments finds or starts those of some cells. A cell whose experiment is refused gets its error.
func (d *Drawer) startExperiments(ctx context.Context, cells []Live) error {
	for i, cell := range cells {
		if cell.Kind != notebook.Experiment || cell.Err != nil {
			continue
		}
		title := fmt.Sprintf("%.*s", store.MaxTitle, cell.Sheet.Title)
		started, err := d.Recorder.StartExperiment(ctx, store.NewExperiment{Plan: cell.Plan, Owner: cell.Sheet.Owner, Title: title, InCell: true})
		if store.CodeOf(err) != 0 {
			cells[i].Err = &notebook.LineError{Line: cell.Line, Err: err}
		} else if err != nil {
			return err
		}
		cells[i].Experiment = started
	}
	return nil
}

// resultsOf reads a cell's experiment once it has ended, or at a deadline.
func (d *Drawer) resultsOf(c echo.Context, cell Live, deadline time.Time) (results experimentview.Results, err error) {
	ctx := c.Request().Context()
	d.Recorder.WaitUntil(ctx, cell.Experiment.ID, deadline)
	e, err := d.Store.Experiment(ctx, cell.Sheet.Owner, cell.Experiment.ID)
	if err != nil {
		return results, err
	}
	trials, err := d.Store.Trials(ctx, e)
	results = experimentview.NewResults(viewmodel.Experiment(e, access.Who(c)), trials, cell.Measure)
	results.Back = cell.Sheet.Ref
	return results, err
}

func drawExperimentCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	results, err := d.resultsOf(c, cell, cell.Experiment.Created.Add(cellPatience))
	return experimentview.View(results), err
}

// StillExperiment draws a cell's experiment with no links or controls, having waited for it until a deadline.
func (d *Drawer) StillExperiment(c echo.Context, cell Live, deadline time.Time) (templ.Component, error) {
	results, err := d.resultsOf(c, cell, deadline)
	results.Still = true
	return experimentview.View(results), err
}
