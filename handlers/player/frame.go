package player

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	boardview "github.com/pencilmark/pencilmark/views/board"
)

// BoardOf returns the picture of a frame.
func BoardOf(run store.Run, frame store.Frame) boardview.Board {
	board := boardview.Board{
		Position: frame.Before, After: &frame.After, Step: frame.Step,
		Marks: ShowsCandidates(run), Guesses: frame.Guesses, Queens: run.N,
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
	board.Guesses = append(board.Guesses, StandingGuesses(frame.Search)...)
	return board
}

// StandingGuesses returns those that a search has not taken back, oldest first.
func StandingGuesses(search *solver.SearchState) (guesses []solver.Mark) {
	for _, level := range search.Stack() {
		if try := level.Tries[len(level.Tries)-1]; try.Undone == 0 {
			guesses = append(guesses, try.Guess)
		}
	}
	return guesses
}

// WithAllCandidates returns a puzzle part-way through, with nothing struck out.
func WithAllCandidates(givens, grid solver.Grid) solver.Position {
	p := solver.NewPosition(grid)
	p.Givens = givens
	return p
}
