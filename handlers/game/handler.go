// Package game serves games: their moves, hints and list.
package game

import (
	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Entry *entry.Form

	keyMoves keyMoves
}
