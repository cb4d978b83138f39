package cells

import (
	"context"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
	"github.com/pencilmark/pencilmark/views/notebook"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Plays reports whether the cell is a player or a comparison, and so has steps.
func (cell Live) Plays() bool {
	return cell.Err == nil && len(cell.Runs) > 0 && slices.Contains([]notebook.Kind{notebook.Sudoku, notebook.Queens, notebook.Compare}, cell.Kind)
}

// Steps returns the first and the last that the cell shows. Both are 0 unless it plays.
func (cell Live) Steps() (first, last int64) {
	if !cell.Plays() {
		return 0, 0
	}
	for _, run := range cell.Runs {
		last = max(last, run.Steps)
	}
	if cell.To > 0 {
		last = min(last, cell.To)
	}
	return min(cell.From, last), last
}

// Opening returns the step that the cell shows at first. A cell of one step is there to show that step.
func (cell Live) Opening() int64 {
	if cell.To == 1 {
		return 1
	}
	return cell.From
}

func drawRunCell(d *Drawer, c echo.Context, cell Live) (templ.Component, error) {
	return d.Play(c.Request().Context(), cell, player.EmbeddedAt(c, cell.Opening()))
}

// Play draws a cell that plays, kept to the cell's steps and with its panels.
func (d *Drawer) Play(ctx context.Context, cell Live, options player.Options) (templ.Component, error) {
	options.From = cell.From
	if cell.To > 0 {
		options.To = &cell.To
	}
	if cell.Kind == notebook.Compare {
		comparison, err := d.Players.Compare(ctx, cell.Runs, options)
		return playerview.SideBySide(comparison), err
	}
	if run := cell.Runs[0]; run.Status == store.Done && cell.From > run.Steps {
		return nil, web.Invalid("The run has %s, so from=%d is past its end.", views.Count(run.Steps, "step", "steps"), cell.From)
	}
	options.Show = strings.Join(cell.Show, ",")
	options.Tree.Over = cell.Over
	r, err := d.Players.Open(ctx, cell.Runs[0], options)
	if err != nil {
		return nil, err
	}
	if options.NoTimeline {
		r.Timeline = nil
	}
	return playerview.View(r.Player), nil
}
