package run

import (
	"encoding/json"
	"math"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/recorder"
)

// The most that one reply lists.
const (
	maxRunsListed  = 1000
	maxStepsListed = 10_000
)

// APICreate answers POST /api/runs.
func (h *Handler) APICreate(c echo.Context) error {
	var body struct {
		Puzzle     string          `json:"puzzle"`
		Method     string          `json:"method"`
		Title      string          `json:"title"`
		Techniques []string        `json:"techniques"`
		Path       solver.Path     `json:"path"`
		N          json.RawMessage `json:"n"`
		First      bool            `json:"first"`
	}
	if err := web.ReadJSON(c, web.MaxBodyBytes, &body); err != nil {
		return err
	}
	method, err := web.ParseMethod(body.Method)
	if err != nil {
		return err
	}
	spec := store.Spec{Method: method, Techniques: body.Techniques, Path: body.Path, First: body.First}
	switch info, hasN := method.Info(), body.N != nil && string(body.N) != "null"; {
	case info.Queens && info.Sudoku && hasN && body.Puzzle != "":
		err = web.Invalid(`Give either "puzzle" for a Sudoku or "n" for queens, not both.`)
	case info.Queens && (hasN || !info.Sudoku):
		spec.N, err = web.ParseQueens(string(body.N))
	default:
		spec.Start, err = web.ParsePuzzle(body.Puzzle)
	}
	if err != nil {
		return err
	}
	run, err := h.Players.Record(c, recorder.Request{NewRun: store.NewRun{Spec: spec, Title: body.Title}})
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api/runs/"+run.ID)
	return c.JSON(http.StatusCreated, run)
}

// APIList answers GET /api/runs.
func (h *Handler) APIList(c echo.Context) error {
	limit, err := web.Number(c.QueryParams(), "limit", 50, 1, maxRunsListed)
	if err != nil {
		return err
	}
	runs, next, err := h.Store.Runs(c.Request().Context(), access.Who(c), c.QueryParam("cursor"), int(limit))
	if err != nil {
		return err
	}
	reply := map[string]any{"runs": append([]store.Run{}, runs...), "next": nil}
	if next != "" {
		reply["next"] = next
	}
	return c.JSON(http.StatusOK, reply)
}

// APIShow answers GET /api/runs/:id.
func (h *Handler) APIShow(c echo.Context) error {
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, run)
}

// APIDelete can be undone, as on the page, unless it is asked to erase the run at once.
func (h *Handler) APIDelete(c echo.Context) error {
	erase := c.QueryParam("erase")
	if erase != "" && erase != "true" && erase != "false" {
		return web.Invalid("erase is true or false, and not %.40q.", erase)
	}
	if err := h.Store.DeleteRun(c.Request().Context(), access.Who(c), c.Param("id"), erase != "true"); err != nil {
		return err
	}
	return c.NoContent(http.StatusNoContent)
}

// APIRestore answers POST /api/runs/:id/restore.
func (h *Handler) APIRestore(c echo.Context) error {
	if err := h.Store.RestoreRun(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return h.APIShow(c)
}

// APIStop answers POST /api/runs/:id/stop.
func (h *Handler) APIStop(c echo.Context) error {
	if err := h.Recorder.Stop(c.Request().Context(), access.Who(c), c.Param("id")); err != nil {
		return err
	}
	return h.APIShow(c)
}

// APISteps answers GET /api/runs/:id/steps.
func (h *Handler) APISteps(c echo.Context) error {
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	from, err := web.Number(c.QueryParams(), "from", 1, 0, math.MaxInt64-maxStepsListed)
	if err != nil {
		return err
	}
	limit, err := web.Number(c.QueryParams(), "limit", 1000, 1, maxStepsListed)
	if err != nil {
		return err
	}
	from = max(from, 1)
	steps := []solver.Step{}
	for step, err := range h.Store.Steps(c.Request().Context(), run, from, from+limit-1) {
		if err != nil {
			return err
		}
		steps = append(steps, step)
	}
	return c.JSON(http.StatusOK, map[string]any{"steps": steps})
}

// APIPosition answers GET /api/runs/:id/position.
func (h *Handler) APIPosition(c echo.Context) error {
	run, err := h.Players.FindRun(c)
	if err != nil {
		return err
	}
	step, err := web.Number(c.QueryParams(), "step", 0, 0, run.Steps)
	if err != nil {
		return err
	}
	frame, err := h.Store.Frame(c.Request().Context(), run, step)
	if err != nil {
		return err
	}
	grid := frame.After.Grid.String()
	if frame.Search != nil {
		grid = frame.Search.Board().String()
	}
	return c.JSON(http.StatusOK, map[string]any{"step": step, "grid": grid})
}
