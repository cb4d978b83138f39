package run

import (
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// SolveAgain answers POST /runs/:id/again.
func (h *Handler) SolveAgain(c echo.Context) error {
	_, req, err := h.askedAgain(c)
	if err != nil {
		return err
	}
	return h.Players.RecordAndShow(c, req)
}

// SolveBeside answers POST /runs/:id/beside: it solves a run's problem by another method, and shows the two side by side.
func (h *Handler) SolveBeside(c echo.Context) error {
	old, req, err := h.askedAgain(c)
	if err != nil {
		return err
	}
	run, err := h.Players.RecordOnce(c, req)
	if err != nil {
		return err
	}
	return web.SeeOther(c, "/compare?runs="+old.ID+","+run.ID)
}

// askedAgain returns the run that the route names, and a request for its problem by the form's method.
func (h *Handler) askedAgain(c echo.Context) (run store.Run, req recorder.Request, err error) {
	run, form, err := h.runForm(c)
	if err != nil {
		return run, req, err
	}
	req.Title, req.Spec = run.Title, store.Spec{Start: run.Start, N: run.N, First: run.First}
	req.Method, err = web.ParseMethodFor(form.Get("method"), run.Problem())
	req.Path = web.PagePath(req.Method, form.Get("path"))
	return run, req, err
}
