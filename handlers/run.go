package handlers

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

func init() {
	routes(func(s *Server) {
		s.post("/runs", s.createRun)
		s.post("/runs/:id/again", s.solveAgain)
		s.post("/runs/:id/continue", s.continueRun)
		s.post("/runs/:id/stop", s.stopRun)
		s.post("/runs/:id/rename", s.renameRun)
		s.post("/runs/:id/delete", s.deleteRun)
		s.post("/runs/:id/restore", s.restoreRun)
	})
}

// findRun returns the run that the route names, if the asker may read it.
func (s *Server) findRun(c echo.Context) (store.Run, error) {
	return s.Store.Run(c.Request().Context(), who(c), c.Param("id"))
}

// patience is how long a request waits for its run, so that a short run is
// already whole when it is first seen.
const patience = 400 * time.Millisecond

// record starts a run for the asker, and returns it as it stands a moment later.
func (s *Server) record(c echo.Context, req recorder.Request) (store.Run, error) {
	ctx := c.Request().Context()
	req.Owner = who(c)
	run, err := s.Recorder.Start(ctx, req)
	if err != nil {
		return run, err
	}
	waiting, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	s.Recorder.Wait(waiting, run.ID)
	return s.Store.Run(ctx, req.Owner, run.ID)
}

// recordAndShow starts a run, and sends the browser to it.
func (s *Server) recordAndShow(c echo.Context, req recorder.Request) error {
	run, err := s.record(c, req)
	if err != nil {
		return err
	}
	if req.Opening != nil && run.Steps > 0 {
		return seeOther(c, "/runs/"+run.ID+"?step=1")
	}
	return seeOther(c, "/runs/"+run.ID)
}

func (s *Server) createRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	entry, position, err := readEntry(form)
	req := recorder.Request{NewRun: store.NewRun{Title: entry.Title, Spec: store.Spec{Start: position}}}
	if err == nil {
		req.Method, err = parseMethod(form.Get("method"))
	}
	if err == nil {
		req.Techniques, err = ownTechniques(req.Method, entry.Techniques)
	}
	if err == nil {
		err = s.solveEntered(c, req)
	}
	if err != nil {
		return s.showEntry(c, entry, err)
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
		return nil, invalid("None of the ticked techniques belongs to the %s method: tick one that does, or none at all.", method)
	}
	return own, nil
}

func (s *Server) solveAgain(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	method, err := parseMethod(form.Get("method"))
	if err != nil {
		return err
	}
	if !method.Info().Takes(run.Problem()) {
		return invalid("The method %s does not solve %s.", method, run.Problem())
	}
	spec := store.Spec{Method: method, Start: run.Start, N: run.N, First: run.First}
	return s.recordAndShow(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: run.Title}})
}

// continueRun takes up with candidates where a run got stuck.
func (s *Server) continueRun(c echo.Context) error {
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	if run.Outcome != store.Stuck {
		return invalid("Only a run that got stuck can be taken further with candidates.")
	}
	frame, err := s.Store.Frame(c.Request().Context(), run, run.Steps)
	if err != nil {
		return err
	}
	// The intuitive method remembers no eliminations, so the list is built afresh.
	start := withAllCandidates(run.Start.Givens, frame.After.Grid)
	return s.recordAndShow(c, recorder.Request{NewRun: store.NewRun{
		Spec: store.Spec{Method: solver.Candidates, Start: start}, Title: run.Title, Parent: store.Branch{Run: run.ID, Step: run.Steps},
	}})
}

func (s *Server) stopRun(c echo.Context) error {
	if err := s.Recorder.Stop(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	return seeOther(c, "/runs/"+run.ID+"?step="+decimal(run.Steps))
}

func (s *Server) renameRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if err := s.Store.RenameRun(c.Request().Context(), who(c), c.Param("id"), form.Get("title")); err != nil {
		return err
	}
	return seeOther(c, localPath(form.Get("back"), "/history"))
}

func (s *Server) deleteRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if err := s.Store.DeleteRun(c.Request().Context(), who(c), c.Param("id"), true); err != nil {
		return err
	}
	back, joint := localPath(form.Get("back"), "/history"), "?"
	if strings.Contains(back, "?") {
		joint = "&"
	}
	return seeOther(c, back+joint+"deleted="+c.Param("id"))
}

func (s *Server) restoreRun(c echo.Context) error {
	form, err := readForm(c, maxBodyBytes)
	if err != nil {
		return err
	}
	if err := s.Store.RestoreRun(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return seeOther(c, localPath(form.Get("back"), "/history"))
}
