package solver

import (
	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Solutions says whether a puzzle has no solution, one or many. See [sudoku.Solutions].
type Solutions = sudoku.Solutions

// Solve solves a grid and proves whether the solution is the only one, without
// explaining how. It answers at once for any grid, even an empty or impossible
// one; a grid whose digits clash has no solution. It is safe for concurrent use.
func Solve(g Grid) Solutions { return fast.Solve(g) }

// SolvePosition is [Solve] for a puzzle part-way through. A solution keeps the
// position's digits, and fills each empty cell with one of its candidates.
func SolvePosition(p Position) Solutions { return fast.SolvePosition(p) }

// SolvePuzzle says how many solutions the puzzle behind a position has. Its
// givens decide that, unless they leave several and candidates have been ruled
// out before any digit was entered: then those are clues too, as they always are
// in a puzzle that has no givens at all.
func SolvePuzzle(p Position) Solutions {
	solutions := Solve(p.Givens)
	unplayed := p.Grid == p.Givens || p.Givens.Filled() == 0
	if solutions.Count > 1 && unplayed && p.Candidates != NewPosition(p.Grid).Candidates {
		return SolvePosition(p)
	}
	return solutions
}
