package program

import (
	"fmt"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/views"
	programview "github.com/pencilmark/pencilmark/views/program"
)

// firstPuzzle is offered until another is chosen. The plainest solver needs a moment for it, and has to backtrack.
const firstPuzzle = "1.3....845..47.......6..3....15....26...3...57....49....7..6.......41..995....1.8"

// Show answers GET /program.
func (h *Handler) Show(c echo.Context) error {
	query := c.QueryParams()
	if !query.Has("puzzle") && !query.Has("n") && !namesHomework(c) {
		query.Set("puzzle", firstPuzzle)
	}
	form := url.Values{"puzzle": {strings.Join(query["puzzle"], "\n")}, "n": query["n"]}
	asked, err := h.askedAssignment(c)
	if err != nil && (namesHomework(c) || web.WantsJSON(c)) {
		return err
	}
	if err != nil {
		p := web.ProblemOf(c, err)
		return web.Render(c, p.Status, programview.Page(nil, form, p.Message))
	}
	bench, err := h.Cells.Bench(c, asked)
	if err != nil {
		return err
	}
	switch {
	case asked.Homework != nil:
		bench.Draft = views.NotebookPath(asked.Homework.Notebook) + " " + asked.Key()
	case bench.IsQueens():
		bench.Draft, bench.DraftTitle = "queens", "Your own solver, for queens"
	default:
		bench.Draft, bench.DraftTitle = "sudoku", "Your own solver, for Sudoku"
	}
	if err := h.Cells.AddReplay(c, &bench); err != nil {
		return err
	}
	if bench.Key, err = h.Store.TraceKey(c.Request().Context(), access.Who(c)); err != nil {
		return err
	}
	if bench.Key != "" {
		bench.Command = commandFor(c, bench)
	}
	return web.Page(c, programview.Page(&bench, form, ""))
}

// commandFor quotes the address in the one way that sh, cmd and PowerShell all take.
func commandFor(c echo.Context, bench programview.Bench) string {
	solver := "solver.py"
	if bench.IsQueens() {
		solver = "-- python3 queens.py"
	}
	return fmt.Sprintf(`python3 pencilmark.py --key %s "%s://%s/api/traces/task?%s" %s`, bench.Key, c.Scheme(), c.Request().Host, bench.Query, solver)
}

// MakeKey answers POST /program/key: it gives the asker the key that their command needs, or replaces it.
func (h *Handler) MakeKey(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if err := h.Store.MakeTraceKey(c.Request().Context(), access.Who(c), form.Get("replaces")); err != nil {
		return err
	}
	return web.SeeOther(c, "/program?"+c.QueryParams().Encode())
}
