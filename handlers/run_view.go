package handlers

import (
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

func isGame(run store.Run) bool { return run.Kind == store.KindGame }

func isSudoku(run store.Run) bool { return run.Problem().IsSudoku() }

func isSearch(run store.Run) bool { return run.Method.IsSearch() }

func hasListing(run store.Run) bool { return run.Method.Info().Listing }

func showsCandidates(run store.Run) bool { return isSudoku(run) && run.Method.Info().Candidates }

func isReasoned(run store.Run) bool {
	return !isGame(run) && !isSearch(run)
}

// runView returns a run as the pages show it to a profile.
func runView(run store.Run, reader store.ProfileID) views.Run {
	return views.Run{
		Counts: run.Counts, ID: run.ID, Title: run.Title, Method: run.Method, Start: run.Start,
		Problem: run.Problem(), First: run.First, Only: run.Techniques,
		Status: string(run.Status), Outcome: string(run.Outcome), Reason: run.Why(),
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
