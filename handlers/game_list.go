package handlers

import (
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// gameViews returns games as the pages show them to their owner.
func gameViews(games ...store.Game) []views.Game {
	shown := make([]views.Game, len(games))
	for i, g := range games {
		shown[i] = views.Game{Run: runView(g.Run, g.Owner), Grid: g.Grid, Time: g.Time, Played: g.Played}
	}
	return shown
}
