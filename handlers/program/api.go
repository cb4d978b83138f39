// Package program takes the traces of people's own solvers. It never runs one.
package program

import (
	"net/http"
	"net/url"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/upload"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver/judge"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Gate    *access.Gate
}

const (
	tracesPath = "/api/traces"
	taskPath   = "/api/traces/task"
)

// askedPuzzle reads "puzzle" or "n".
func askedPuzzle(values url.Values) (asked upload.Puzzle, err error) {
	asked.Post = tracesPath
	if values.Get("n") != "" {
		asked.N, err = web.ParseQueens(values.Get("n"))
		return asked, err
	}
	position, err := web.ParsePuzzle(values.Get("puzzle"))
	asked.Puzzle = position.Grid.String()
	return asked, err
}

// queryOf is the inverse of askedPuzzle.
func queryOf(p upload.Puzzle) string {
	if p.N > 0 {
		return "?n=" + strconv.Itoa(p.N)
	}
	return "?puzzle=" + p.Puzzle
}

// APITask answers GET /api/traces/task.
func APITask(c echo.Context) error {
	asked, err := askedPuzzle(c.QueryParams())
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, upload.Task{Puzzles: []upload.Puzzle{asked}, Seconds: upload.Seconds})
}

// APICreate answers POST /api/traces.
func (h *Handler) APICreate(c echo.Context) error {
	program, err := upload.Read(c)
	if err != nil {
		return err
	}
	run, err := upload.Ingest(c, h.Recorder, program)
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
