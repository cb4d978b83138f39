package run

import (
	"net/url"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// Create answers POST /runs.
func (h *Handler) Create(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	typed, position, err := entry.Read(form)
	req := recorder.Request{NewRun: store.NewRun{Title: typed.Title, Spec: store.Spec{Start: position}}}
	if err == nil {
		req.Method, err = web.ParseMethod(web.MethodName(form))
	}
	if err == nil {
		req.Path = web.PagePath(req.Method, form.Get("path"))
		req.Techniques, err = ownTechniques(req.Method, typed.Techniques)
	}
	if err == nil {
		err = h.Entry.Solve(c, req)
	}
	if err != nil {
		return h.Entry.Show(c, typed, err)
	}
	return nil
}

// ownTechniques keeps those of the ticked techniques that belong to a method:
// the form lists both methods' techniques, and a learner may know some of each.
func ownTechniques(method solver.Method, ticked []string) ([]string, error) {
	if method.IsSearch() || len(ticked) == 0 {
		return nil, nil
	}
	var own []string
	for _, t := range solver.Techniques() {
		if slices.Contains(ticked, t.Name) && t.Method() == method {
			own = append(own, t.Name)
		}
	}
	if len(own) == 0 {
		return nil, web.Invalid("None of the ticked techniques belongs to the %s method: tick one that does, or none at all.", method)
	}
	return own, nil
}

// runForm returns the run that the route names, and the form that was posted to it.
func (h *Handler) runForm(c echo.Context) (store.Run, url.Values, error) {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return store.Run{}, nil, err
	}
	run, err := h.Players.FindRun(c)
	return run, form, err
}

// Continue takes up with candidates where a run got stuck.
func (h *Handler) Continue(c echo.Context) error {
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	if run.Outcome != store.Stuck || run.Method.IsSearch() {
		return web.Invalid("Only a run that got stuck can be taken further with candidates.")
	}
	frame, err := h.Store.Frame(c.Request().Context(), run, run.Steps)
	if err != nil {
		return err
	}
	// The intuitive method remembers no eliminations, so the list is built afresh.
	start := player.WithAllCandidates(run.Start.Givens, frame.After.Grid)
	return h.Players.RecordAndShow(c, recorder.Request{NewRun: store.NewRun{
		Spec: store.Spec{Method: solver.Candidates, Path: solver.ShortPath, Start: start}, Title: run.Title, Parent: store.Branch{Run: run.ID, Step: run.Steps},
	}})
}

// Stop answers POST /runs/:id/stop.
func (h *Handler) Stop(c echo.Context) error {
	if err := h.Recorder.Stop(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	return web.SeeOther(c, "/runs/"+run.ID+"?step="+web.Decimal(run.Steps))
}

// Rename answers POST /runs/:id/rename.
func (h *Handler) Rename(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if err := h.Store.RenameRun(c.Request().Context(), access.Who(c), c.Param("id"), form.Get("title")); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), "/history"))
}

// Delete answers POST /runs/:id/delete.
func (h *Handler) Delete(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if err := h.Store.DeleteRun(c.Request().Context(), access.Who(c), c.Param("id"), true); err != nil {
		return err
	}
	back, joint := web.LocalPath(form.Get("back"), "/history"), "?"
	if strings.Contains(back, "?") {
		joint = "&"
	}
	return web.SeeOther(c, back+joint+"deleted="+c.Param("id"))
}

// Restore answers POST /runs/:id/restore.
func (h *Handler) Restore(c echo.Context) error {
	form, err := web.ReadForm(c, web.MaxBodyBytes)
	if err != nil {
		return err
	}
	if err := h.Store.RestoreRun(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return web.SeeOther(c, web.LocalPath(form.Get("back"), "/history"))
}
