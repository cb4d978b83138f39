package viewmodel

import (
	"github.com/pencilmark/pencilmark/store"
	gameview "github.com/pencilmark/pencilmark/views/game"
)

// Games returns games as the pages show them to their owner.
func Games(games ...store.Game) []gameview.Game {
	shown := make([]gameview.Game, len(games))
	for i, g := range games {
		shown[i] = gameview.Game{Run: Run(g.Run, g.Owner), Grid: g.Grid, Time: g.Time, Played: g.Played}
	}
	return shown
}
