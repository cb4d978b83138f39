// Package worksheet serves puzzles and exercises to print.
package worksheet

import (
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Cells *cells.Drawer

	stock *puzzleStock
}

// New returns the handler.
func New(app *web.App, drawer *cells.Drawer) *Handler {
	return &Handler{App: app, Cells: drawer, stock: newPuzzleStock(app.Recorder)}
}
