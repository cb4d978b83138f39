package player

import "github.com/pencilmark/pencilmark/store"

func IsGame(run store.Run) bool { return run.Kind == store.KindGame }

func IsSudoku(run store.Run) bool { return run.Problem().IsSudoku() }

func isSearch(run store.Run) bool { return run.Method.IsSearch() }

func ShowsCandidates(run store.Run) bool { return IsSudoku(run) && run.Method.Info().Candidates }

func IsReasoned(run store.Run) bool {
	return !IsGame(run) && !isSearch(run)
}

func isQueens(run store.Run) bool { return !IsSudoku(run) }

// isSolvedByMethod reports whether a run is of a Sudoku, and is no person's game.
func isSolvedByMethod(run store.Run) bool { return IsSudoku(run) && !IsGame(run) }
