package game

import (
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views"
	boardview "github.com/pencilmark/pencilmark/views/board"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Game is a person's game, as the pages show it. Its Run is its review.
type Game struct {
	playerview.Run
	Grid   solver.Grid // as it stands now
	Time   time.Duration
	Played time.Time
}

// playPath returns the address of the page on which the game is played.
func (g Game) playPath() string { return views.GamePath(g.ID) }

func (g Game) solved() bool { return g.Outcome == "solved" }

func (g Game) picture() boardview.Board {
	return boardview.Board{Position: solver.Position{Givens: g.Start.Givens, Grid: g.Grid}}
}

func (g Game) progress() string {
	if g.solved() {
		return "Solved in " + views.Stopwatch(g.Time)
	}
	return views.Count(g.Grid.Shape().CellCount()-g.Grid.Filled(), "cell", "cells") + " to go after " + views.Stopwatch(g.Time)
}

func (g Game) origin() string {
	if g.ParentID == "" {
		return ""
	}
	return " · branched off at step " + views.Number(g.ParentStep) + " of another game or run"
}
