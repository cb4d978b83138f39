package handlers

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func isGame(run store.Run) bool { return run.Kind == store.KindGame }

func isSudoku(run store.Run) bool { return run.Method != solver.Queens }

func isSearch(run store.Run) bool { return run.Method.IsSearch() }

func isReasoned(run store.Run) bool {
	return !isGame(run) && (run.Method == solver.Intuitive || run.Method == solver.Candidates)
}

// runView returns a run as the pages show it to a profile.
func runView(run store.Run, reader store.ProfileID) views.Run {
	return views.Run{
		Counts: run.Counts, ID: run.ID, Title: run.Title, Method: run.Method, Start: run.Start,
		Queens: run.N, First: run.First, Only: run.Techniques,
		Status: string(run.Status), Outcome: string(run.Outcome), Reason: run.Reason,
		PuzzleSolutions: run.Puzzle.Solutions, Level: run.Puzzle.Level, Rating: run.Puzzle.Rating, Needs: run.Puzzle.Techniques,
		ParentID: run.Parent.Run, ParentStep: run.Parent.Step, Created: run.Created, Mine: run.Owner == reader,
	}
}

// runViews returns runs as their owner's lists show them.
func runViews(runs []store.Run) []views.Run {
	shown := make([]views.Run, len(runs))
	for i, run := range runs {
		shown[i] = runView(run, run.Owner)
	}
	return shown
}
