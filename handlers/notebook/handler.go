// Package notebook serves users' notebooks: their pages, editor, versions and API.
package notebook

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
