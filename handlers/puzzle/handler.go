// Package puzzle serves the library of puzzles: finding, importing, exporting and making them.
package puzzle

import (
	"context"

	"github.com/pencilmark/pencilmark/handlers/entry"
	"github.com/pencilmark/pencilmark/handlers/player"
	"github.com/pencilmark/pencilmark/handlers/web"
)

// Handler answers this package's routes.
type Handler struct {
	*web.App
	Players *player.Players
	Entry   *entry.Form

	uploads
}

// New returns the handler.
func New(app *web.App, players *player.Players, form *entry.Form) *Handler {
	h := &Handler{App: app, Players: players, Entry: form}
	app.Recorder.Go(func(ctx context.Context) {
		<-ctx.Done()
		h.removeAll()
	})
	return h
}
