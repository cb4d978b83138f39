// Package class serves live classes: the teacher's desk and projector, and the students who follow.
package class

import (
	"sync"

	"github.com/pencilmark/pencilmark/handlers/access"
	"github.com/pencilmark/pencilmark/handlers/cells"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Cells   *cells.Drawer
	Gate    *access.Gate

	hub     hub
	decks   deckCache
	awaited sync.Map // the experiments, by class, whose ends are waited for
}

// New returns the handler.
func New(app *web.App, players *player.Players, drawer *cells.Drawer, gate *access.Gate) *Handler {
	h := &Handler{App: app, Players: players, Cells: drawer, Gate: gate}
	h.hub.draw, h.hub.rooms = h.drawEvent, map[string]*room{}
	return h
}
