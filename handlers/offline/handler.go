// Package offline serves files that replay with no server.
package offline

import (
	"golang.org/x/sync/semaphore"

	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Cells   *cells.Drawer

	working *semaphore.Weighted
}

// New returns the handler.
func New(app *web.App, players *player.Players, drawer *cells.Drawer) *Handler {
	return &Handler{App: app, Players: players, Cells: drawer, working: semaphore.NewWeighted(maxOfflineAtOnce)}
}
