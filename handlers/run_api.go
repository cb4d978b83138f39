package handlers

import (
	"encoding/json"
	"math"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The most that one reply lists.
const (
	maxRunsListed  = 1000
	maxStepsListed = 10_000
)

func init() {
	routes(func(s *Server) {
		s.post("/api/runs", s.apiCreateRun)
		s.get("/api/runs", s.apiListRuns)
		s.get("/api/runs/:id", s.apiRun)
		s.echo.DELETE("/api/runs/:id", s.apiDeleteRun)
		s.post("/api/runs/:id/restore", s.apiRestoreRun)
		s.post("/api/runs/:id/stop", s.apiStopRun)
		s.get("/api/runs/:id/steps", s.apiSteps)
		s.get("/api/runs/:id/position", s.apiPosition)
	})
}

func (s *Server) apiCreateRun(c echo.Context) error {
	var body struct {
		Puzzle     string          `json:"puzzle"`
		Method     string          `json:"method"`
		Title      string          `json:"title"`
		Techniques []string        `json:"techniques"`
		N          json.RawMessage `json:"n"`
		First      bool            `json:"first"`
	}
	if err := readJSON(c, maxBodyBytes, &body); err != nil {
		return err
	}
	method, err := parseMethod(body.Method)
	if err != nil {
		return err
	}
	spec := store.Spec{Method: method, Techniques: body.Techniques, First: body.First}
	switch info, hasN := method.Info(), body.N != nil && string(body.N) != "null"; {
	case info.Queens && info.Sudoku && hasN && body.Puzzle != "":
		err = invalid(`Give either "puzzle" for a Sudoku or "n" for queens, not both.`)
	case info.Queens && (hasN || !info.Sudoku):
		spec.N, err = parseQueens(string(body.N))
	default:
		spec.Start, err = parsePuzzle(body.Puzzle)
	}
	if err != nil {
		return err
	}
	run, err := s.record(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: body.Title}})
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api/runs/"+run.ID)
	return c.JSON(http.StatusCreated, run)
}

func (s *Server) apiListRuns(c echo.Context) error {
	limit, err := number(c.QueryParams(), "limit", 50, 1, maxRunsListed)
	if err != nil {
		return err
	}
	runs, next, err := s.Store.Runs(c.Request().Context(), who(c), c.QueryParam("cursor"), int(limit))
	if err != nil {
		return err
	}
	reply := map[string]any{"runs": append([]store.Run{}, runs...), "next": nil}
	if next != "" {
		reply["next"] = next
	}
	return c.JSON(http.StatusOK, reply)
}

func (s *Server) apiRun(c echo.Context) error {
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, run)
}

// apiDeleteRun can be undone, as on the page, unless it is asked to erase the run at once.
func (s *Server) apiDeleteRun(c echo.Context) error {
	erase := c.QueryParam("erase")
	if erase != "" && erase != "true" && erase != "false" {
		return invalid("erase is true or false, and not %.40q.", erase)
	}
	if err := s.Store.DeleteRun(c.Request().Context(), who(c), c.Param("id"), erase != "true"); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

func (s *Server) apiRestoreRun(c echo.Context) error {
	if err := s.Store.RestoreRun(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return s.apiRun(c)
}

func (s *Server) apiStopRun(c echo.Context) error {
	if err := s.Recorder.Stop(c.Request().Context(), who(c), c.Param("id")); err != nil {
		return err
	}
	return s.apiRun(c)
}

func (s *Server) apiSteps(c echo.Context) error {
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	from, err := number(c.QueryParams(), "from", 1, 0, math.MaxInt64-maxStepsListed)
	if err != nil {
		return err
	}
	limit, err := number(c.QueryParams(), "limit", 1000, 1, maxStepsListed)
	if err != nil {
		return err
	}
	from = max(from, 1)
	steps := []solver.Step{}
	for step, err := range s.Store.Steps(c.Request().Context(), run, from, from+limit-1) {
		if err != nil {
			return err
		}
		steps = append(steps, step)
	}
	return c.JSON(http.StatusOK, map[string]any{"steps": steps})
}

func (s *Server) apiPosition(c echo.Context) error {
	run, err := s.findRun(c)
	if err != nil {
		return err
	}
	step, err := number(c.QueryParams(), "step", 0, 0, run.Steps)
	if err != nil {
		return err
	}
	frame, err := s.Store.Frame(c.Request().Context(), run, step)
	if err != nil {
		return err
	}
	grid := frame.After.Grid.String()
	if frame.Search != nil {
		grid = frame.Search.Board().String()
	}
	return c.JSON(http.StatusOK, map[string]any{"step": step, "grid": grid})
}
