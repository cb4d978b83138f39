package views

import (
	"fmt"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

// Game is a person's game, as the pages show it. Its Run is its review.
type Game struct {
	Run
	Grid   solver.Grid // as it stands now
	Time   time.Duration
	Played time.Time
}

// playPath returns the address of the page on which the game is played.
func (g Game) playPath() string { return "/games/" + g.ID }

func (g Game) solved() bool { return g.Outcome == "solved" }

func (g Game) picture() Board {
	return Board{Position: solver.Position{Givens: g.Start.Givens, Grid: g.Grid}}
}

func (g Game) progress() string {
	if g.solved() {
		return "Solved in " + stopwatch(g.Time)
	}
	return Count(len(g.Grid)-g.Grid.Filled(), "cell", "cells") + " to go after " + stopwatch(g.Time)
}

func (g Game) origin() string {
	if g.ParentID == "" {
		return ""
	}
	return " · branched off at step " + Number(g.ParentStep) + " of another game or run"
}

// stopwatch writes a length of time as "4:07" or "1:04:07".
func stopwatch(d time.Duration) string {
	s := int(d.Seconds())
	if s >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", s/3600, s/60%60, s%60)
	}
	return fmt.Sprintf("%d:%02d", s/60, s%60)
}
