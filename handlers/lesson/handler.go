// Package lesson serves the course, its drills and the answers to exercises.
package lesson

import (
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Cells *cells.Drawer
}
