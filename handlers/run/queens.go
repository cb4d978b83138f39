package run

import (
	"cmp"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
	runview "github.com/pencilmark/pencilmark/views/run"
)

// CreateQueens answers POST /queens.
func (h *Handler) CreateQueens(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	spec := store.Spec{First: form.Get("first") == "true"}
	if spec.N, err = web.ParseQueens(form.Get("n")); err == nil {
		spec.Method, err = web.ParseMethodFor(cmp.Or(web.MethodName(form), string(solver.Queens)), problem.Queens(spec.N))
	}
	if err == nil {
		err = h.Players.RecordAndShow(c, recorder.Request{NewRun: store.NewRun{Spec: spec}})
	}
	if err != nil {
		p := web.ProblemOf(c, err)
		return web.Render(c, p.Status, runview.QueensPage(form, p.Message, cells.QueensWork(cells.MaxCharted)))
	}
	return nil
}

// QueensForm asks for a board of queens.
func QueensForm(c echo.Context) error {
	return web.FormPage(c, runview.QueensPage(url.Values{"n": {"8"}}, "", cells.QueensWork(cells.MaxCharted)))
}
