package offline

import (
	"bytes"
	"sync"
	"time"

	"github.com/a-h/templ"
	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/static"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
	offlineview "github.com/pencilmark/pencilmark/views/offline"
	programview "github.com/pencilmark/pencilmark/views/program"
	quizview "github.com/pencilmark/pencilmark/views/quiz"
	tryview "github.com/pencilmark/pencilmark/views/try"
)

// offlineScript is the site's own player, with what feeds it frames. None of
// these modules imports anything, so together they are one module.
var offlineScript = sync.OnceValue(func() string {
	var script []byte
	for _, name := range []string{"lib/board", "lib/clipboard", "lib/regions", "player/player", "offline/file"} {
		script = append(script, static.File("js/"+name+".js")...)
	}
	return string(script) + "startFile({ lightNamedCells, walkBoards }, { parse, swapRegions }, Player, copyOnClick);\n"
})

// drawFile draws every frame of a file, and returns the page that holds them.
func (h *Handler) drawFile(c echo.Context, f *offlineFile) ([]byte, error) {
	ctx := c.Request().Context()
	stored, players := newFrameStore(ctx, maxOfflineLinks), map[int]templ.Component{}
	for i, r := range f.players {
		opening, err := h.recordFrames(ctx, stored, int64(i), r, f.cells == nil)
		if err != nil {
			return nil, err
		}
		players[r.cell] = offlineview.Player(*r.Range, opening)
	}
	packed, err := stored.pack()
	if err != nil {
		return nil, err
	}
	body := offlineview.Notebook(h.offlineCells(c, f.cells, players))
	if f.cells == nil {
		body = offlineview.Replay(f.Title, f.Ranges[0].Name, players[0])
	}
	file := offlineview.File{Title: f.Title, Style: string(static.File("app.css")), Script: offlineScript(), Frames: packed}
	var page bytes.Buffer
	err = offlineview.Page(file, body).Render(ctx, &page)
	return page.Bytes(), err
}

// experimentPatience is how long a file waits for its experiments, before it takes what they have so far.
const experimentPatience = 10 * time.Second

// offlineCells draws a sheet's cells around their players. An exercise has no
// server to judge it, so it carries its hints and its answer, unless a teacher set it.
func (h *Handler) offlineCells(c echo.Context, live []cells.Live, players map[int]templ.Component) []cellview.Cell {
	drawn := make([]cellview.Cell, len(live))
	deadline := time.Now().Add(experimentPatience)
	for i, cell := range live {
		result := players[i]
		switch {
		case cell.Err != nil:
		case cell.Kind == notebook.Program:
			result = programview.Still(cell.Assignment)
		case cell.Kind == notebook.Experiment:
			if still, err := h.Cells.StillExperiment(c, cell, deadline); err == nil {
				result = still
			}
		case cell.Kind == notebook.Exercise:
			if q, err := h.Cells.QuestionOf(c.Request().Context(), cell); err == nil {
				task, err := h.Cells.IsTask(c, cell.Sheet.Ref, cells.ExerciseKey(cell.Cell))
				result = offlineview.Exercise(q, err == nil && !task)
			}
		case cell.Kind == notebook.Try:
			result = tryview.OnPaper(cell.Problem())
		case cell.Kind == notebook.Board:
			result = offlineview.StillBoard(cell.Board())
		case cell.Kind == notebook.Quiz:
			result = quizview.Still(cell.Quiz)
		}
		drawn[i] = cellview.Cell{Cell: cell.Cell, Live: result}
		if result == nil {
			drawn[i] = h.Cells.DrawResults(c, live[i:i+1])[0]
		}
		drawn[i].HTML = cell.OfflineHTML
	}
	return drawn
}
