package program

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/store"
)

// APITask answers GET /api/traces/task.
func (h *Handler) APITask(c echo.Context) error {
	asked, err := h.askedAssignment(c)
	if err != nil {
		return err
	}
	bench, err := h.Cells.Bench(c, asked)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, bench.Task())
}

// APICreate answers POST /api/traces. If the address names homework, the run is handed in.
func (h *Handler) APICreate(c echo.Context) error {
	program, err := readTrace(c)
	if err != nil {
		return err
	}
	// A sender that is still writing would not get the answer.
	defer func() { _, _ = io.Copy(io.Discard, program.Moves.Lines) }()
	var asked cells.Assignment
	var place int
	if namesHomework(c) {
		if asked, err = h.Cells.AskedHomework(c); err != nil {
			return err
		}
		place = slices.Index(asked.Problems, program.Problem())
		if place < 0 {
			return web.Invalid("The trace is of a puzzle that this homework does not have.")
		}
		program.Title = fmt.Sprintf("%.*s", store.MaxTitle, asked.Title)
	}
	run, err := h.Recorder.Ingest(c.Request().Context(), program)
	if err == nil && asked.Homework != nil {
		err = h.Store.HandIn(context.WithoutCancel(c.Request().Context()), *asked.Homework, place, run, program.Source)
	}
	if err != nil {
		return err
	}
	c.Response().Header().Set(echo.HeaderLocation, "/api/runs/"+run.ID)
	return c.JSON(http.StatusCreated, run)
}

// DownloadWatcher answers GET /pencilmark.py.
func DownloadWatcher(c echo.Context) error {
	return web.SendFile(c, "pencilmark.py", "text/x-python; charset=utf-8", judge.Watcher)
}
