package player

import "github.com/pencilmark/pencilmark/store"

// IsGame reports whether a run is a person's game.
func IsGame(run store.Run) bool { return run.Kind == store.KindGame }

// IsSudoku reports whether a run is of a Sudoku, and not of queens.
func IsSudoku(run store.Run) bool { return run.Problem().IsSudoku() }

func isSearch(run store.Run) bool { return run.Method.IsSearch() }

// ShowsCandidates reports whether a run's board is drawn with its candidates.
func ShowsCandidates(run store.Run) bool { return IsSudoku(run) && run.Method.Info().Candidates }

// IsReasoned reports whether a run was made by techniques, and not by a search or a person.
func IsReasoned(run store.Run) bool {
	return !IsGame(run) && !isSearch(run)
}

func isQueens(run store.Run) bool { return !IsSudoku(run) }

// isSolvedByMethod reports whether a run is of a Sudoku, and is no person's game.
func isSolvedByMethod(run store.Run) bool { return IsSudoku(run) && !IsGame(run) }

func hasListing(run store.Run) bool { return run.Method.Info().Listing || isProgram(run) }

func infers(run store.Run) bool { return run.Method.Info().Infers }

func covers(run store.Run) bool { return run.Method.Info().Covers }
