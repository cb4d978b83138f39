package handlers

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/views"
)

// boardOf returns the picture of a frame.
func boardOf(run store.Run, frame store.Frame) views.Board {
	board := views.Board{
		Position: frame.Before, After: &frame.After, Step: frame.Step,
		Marks: showsCandidates(run), Guesses: frame.Guesses, Queens: run.N,
	}
	if removed := frame.Step.Remove; len(removed) > 0 && frame.Step.Kind == solver.KindBacktrack {
		board.Guesses = append(board.Guesses, removed[0])
	}
	if frame.Search == nil {
		return board
	}
	board.Columns = frame.Search.Queens()
	if frame.Step.Kind == solver.KindSolution {
		return board // the guesses have proved right
	}
	board.Guesses = append(board.Guesses, standingGuesses(frame.Search)...)
	return board
}

// standingGuesses returns those that a search has not taken back, oldest first.
func standingGuesses(search *solver.SearchState) (guesses []solver.Mark) {
	for _, level := range search.Stack() {
		if try := level.Tries[len(level.Tries)-1]; try.Undone == 0 {
			guesses = append(guesses, try.Guess)
		}
	}
	return guesses
}

// withAllCandidates returns a puzzle part-way through, with nothing struck out.
func withAllCandidates(givens, grid solver.Grid) solver.Position {
	p := solver.NewPosition(grid)
	p.Givens = givens
	return p
}
