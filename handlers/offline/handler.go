// Package offline serves files that replay with no server.
package offline

import (
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Cells   *cells.Drawer
}
