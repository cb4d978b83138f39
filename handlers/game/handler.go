// Package game serves games: their moves, hints and list.
package game

import (
	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/coach"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Entry *entry.Form

	keyMoves *lru.Cache[solver.Position, coach.KeyMove]
	logs     *web.Cache[string, *coach.Log] // of the games being played, by their ids
}

// New returns the handler.
func New(app *web.App, form *entry.Form) *Handler {
	weigh := func(log *coach.Log) int { return (len(log.Moves) + len(log.Hints)) * moveBytes }
	keyMoves, _ := lru.New[solver.Position, coach.KeyMove](keyMovesRemembered) // fails only for a size below 1
	return &Handler{App: app, Entry: form, keyMoves: keyMoves, logs: web.NewCache[string](24<<20, weigh)}
}
