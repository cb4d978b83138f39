package notebook

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/store"
	cellview "github.com/pencilmark/pencilmark/views/cell"
	"github.com/pencilmark/pencilmark/views/notebook"
)

// A notebook with more live cells than maxDrawnWhole comes with only its first few drawn.
// The page asks for each of the others as it comes into view.
const (
	maxDrawnWhole = 50
	drawnAtFirst  = 6
)

func needsDrawing(cell notebook.Cell) bool {
	return cell.Err == nil && cell.Kind != notebook.Text && cell.Kind != notebook.Notes
}

// cellKey names a cell, whatever is edited around it.
func cellKey(cell notebook.Cell) string {
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(strings.TrimSpace(cell.Source))))
}

func cellAnchor(cell notebook.Cell) string { return fmt.Sprint("cell-at-line-", cell.Line) }

// drawOpening draws a saved notebook, leaving most of a long one's cells for later.
func (h *Handler) drawOpening(c echo.Context, sh *cells.Sheet) ([]cellview.Cell, error) {
	var live []int
	for i, cell := range sh.Cells {
		if needsDrawing(cell) {
			live = append(live, i)
		}
	}
	if len(live) <= maxDrawnWhole {
		return h.drawWithProgress(c, sh)
	}
	first, opening := live[drawnAtFirst], *sh
	opening.Cells = sh.Cells[:first]
	drawn, err := h.drawWithProgress(c, &opening)
	for _, cell := range sh.Cells[first:] {
		if !needsDrawing(cell) {
			drawn = append(drawn, h.Cells.DrawResults(c, []cells.Live{{Cell: cell}})...)
			continue
		}
		source := fmt.Sprintf("%s/cell?key=%s&line=%d", sh.Ref, cellKey(cell), cell.Line)
		drawn = append(drawn, cellview.Cell{Cell: cell, Live: cellview.Later(source, sh.Ref+"/whole#"+cellAnchor(cell))})
	}
	return drawn, err
}

// ShowWhole is a notebook's page with every cell drawn, for a browser that runs no scripts.
func (h *Handler) ShowWhole(c echo.Context) error {
	return h.show(c, func(c echo.Context, sh *cells.Sheet) ([]cellview.Cell, error) {
		drawn, err := h.drawWithProgress(c, sh)
		for i := range drawn {
			drawn[i].ID = cellAnchor(drawn[i].Cell)
		}
		return drawn, err
	})
}

// ShowCell draws the cell with a "key". Among several that are alike, "line" says which.
func (h *Handler) ShowCell(c echo.Context) error {
	sh, err := h.Cells.NotebookSheet(c, c.Param("id"))
	if err != nil {
		return err
	}
	hasKey := func(cell notebook.Cell) bool { return needsDrawing(cell) && cellKey(cell) == c.QueryParam("key") }
	i := slices.IndexFunc(sh.Cells, func(cell notebook.Cell) bool {
		return web.Decimal(int64(cell.Line)) == c.QueryParam("line") && hasKey(cell)
	})
	if i < 0 {
		i = slices.IndexFunc(sh.Cells, hasKey)
	}
	if i < 0 {
		return store.Errorf(store.NotFound, "This cell has been changed or deleted since the page was loaded: load it again.")
	}
	cell, err := h.Cells.RunCell(c.Request().Context(), sh, i)
	if err != nil {
		return err
	}
	return web.Page(c, cellview.List(h.withProgress(c, []cells.Live{cell})))
}
