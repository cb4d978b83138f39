// Package viewmodel turns saved things into the plain data that the pages draw.
package viewmodel

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	playerview "github.com/pencilmark/pencilmark/views/player"
)

// Run returns a run as the pages show it to a profile.
func Run(run store.Run, reader store.ProfileID) playerview.Run {
	return playerview.Run{
		Counts: run.Counts, ID: run.ID, Title: run.Title, Method: run.Method, Start: run.Start,
		Problem: run.Problem(), First: run.First, Only: run.Techniques, Short: run.Path == solver.ShortPath,
		Status: string(run.Status), Outcome: string(run.Outcome), Reason: run.Why(), Report: run.Report,
		PuzzleSolutions: run.PuzzleSolutions(), Level: run.Puzzle.Level, Rating: run.Puzzle.Rating, Needs: run.Puzzle.Techniques,
		ParentID: run.Parent.Run, ParentStep: run.Parent.Step, Created: run.Created, Mine: run.Owner == reader,
	}
}

// Runs returns runs as their owner's lists show them.
func Runs(runs []store.Run) []playerview.Run {
	shown := make([]playerview.Run, len(runs))
	for i, run := range runs {
		shown[i] = Run(run, run.Owner)
	}
	return shown
}
