// Package cells runs and draws a notebook's live cells, for every page that shows one.
package cells

import (
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Drawer records and draws the live cells of lessons and notebooks.
type Drawer struct {
	*web.App
	Players *player.Players
}
