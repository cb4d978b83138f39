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
	if usesCandidates(run) && frame.Step.Evidence.Eureka == "" { // 0.1.0 saved none
		board.Step.Evidence.Eureka = frame.Step.Eureka()
	}
	if frame.Search == nil {
		return board
	}
	board.Columns, board.Inferred = frame.Search.Queens(), InferredSquares(frame.Search)
	if frame.Step.Kind == solver.KindBacktrack { // it shows the dead end
		board.Inferred = InferredSquares(frame.Earlier)
	}
	if frame.Step.Kind == solver.KindSolution {
		return board // the guesses have proved right
	}
	board.Guesses = append(board.Guesses, StandingGuesses(frame.Search)...)
	return board
}

// InferredSquares returns those of a chessboard that inference has removed. A Sudoku's candidates show as much.
func InferredSquares(search *solver.SearchState) []solver.Mark {
	if search.Problem().IsSudoku() {
		return nil
	}
	return search.Inferred(search.Domains())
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
