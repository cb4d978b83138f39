package run

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	playerview "github.com/pencilmark/pencilmark/views/player"
	runview "github.com/pencilmark/pencilmark/views/run"
)

// ShowComparison shows the runs that its address names, or else asks what to compare.
func (h *Handler) ShowComparison(c echo.Context) error {
	if !c.QueryParams().Has("runs") {
		return showCompareForm(c, c.QueryParams(), nil)
	}
	comparison, err := h.Players.AskedComparison(c)
	if err != nil {
		return err
	}
	comparison.Embedded = false // a link out of an embedded comparison leads to the whole one
	return web.Page(c, runview.ComparePage(comparison))
}

// ShowComparisonFrame is what changes in a comparison from step to step.
func (h *Handler) ShowComparisonFrame(c echo.Context) error {
	comparison, err := h.Players.AskedComparison(c)
	if err != nil {
		return err
	}
	return web.Page(c, playerview.SideBySide(comparison))
}

// CreateComparison answers POST /compare.
func (h *Handler) CreateComparison(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if form.Has("read") && form.Get("read") != entry.Fingerprint(form.Get("puzzle")) {
		return showCompareForm(c, form, nil)
	}
	ids, err := h.recordEach(c, form)
	if err != nil {
		return showCompareForm(c, form, err)
	}
	return web.SeeOther(c, "/compare?runs="+strings.Join(ids, ","))
}

// showCompareForm draws the form with the board that its text is read as, which is thus seen before it is saved.
func showCompareForm(c echo.Context, form url.Values, refusal error) error {
	if !form.Has("puzzle") {
		form.Set("puzzle", views.Examples[0].Puzzle)
	}
	if !form.Has("methods") && !form.Has("read") {
		form["methods"] = []string{string(solver.Backtrack), string(solver.BacktrackLists), string(solver.BacktrackFewest)}
	}
	for _, name := range form["methods"] {
		_, unknown := web.ParseMethod(name)
		refusal = cmp.Or(refusal, unknown)
	}
	position, err := web.ParsePuzzle(form.Get("puzzle"))
	status, read := http.StatusOK, runview.CompareReading{Board: boardview.Of(position), Fingerprint: entry.Fingerprint(form.Get("puzzle"))}
	if err = cmp.Or(err, refusal); err != nil {
		p := web.ProblemOf(c, err)
		status, read.Problem, read.Board.Faults = p.Status, p.Message, p.Cells
	} else if form.Has("read") {
		read.Verdict = "This is what was read. " + entry.VerdictOn(position) + " If it is right, press Compare again."
	} else {
		read.Verdict = entry.VerdictOn(position)
	}
	web.KeepOnBack(c)
	return web.Render(c, status, runview.CompareForm(form, read))
}

// recordEach starts a run for each method that the form ticks.
func (h *Handler) recordEach(c echo.Context, form url.Values) (ids []string, err error) {
	position, err := web.ParsePuzzle(form.Get("puzzle"))
	if err != nil {
		return nil, err
	}
	if n := len(form["methods"]); n < player.MinCompared || n > player.MaxCompared {
		return nil, web.Invalid("Tick %d to %d methods, not %d.", player.MinCompared, player.MaxCompared, n)
	}
	var specs []store.Spec
	for _, name := range views.MethodNames(form["methods"], form["switch"]) {
		method, err := web.ParseMethodFor(name, problem.Sudoku(position.Grid))
		if err != nil {
			return nil, err
		}
		specs = append(specs, store.Spec{Method: method, Start: position})
	}
	for _, spec := range specs {
		run, err := h.Players.Record(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: form.Get("title")}})
		if err != nil {
			return nil, err
		}
		ids = append(ids, run.ID)
	}
	return ids, nil
}
