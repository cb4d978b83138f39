package solver

import "github.com/pencilmark/pencilmark/solver/internal/fast"

// Solutions says whether a puzzle has no solution, one or many. Count is 0, 1,
// or 2 for "two or more"; First and Second hold that many different solutions.
type Solutions = fast.Solutions

// Solve solves a grid and proves whether the solution is the only one, without
// explaining how. It answers at once for any grid, even an empty or impossible
// one; a grid whose digits clash has no solution. It is safe for concurrent use.
func Solve(g Grid) Solutions { return fast.Solve(g) }

// SolvePosition is [Solve] for a puzzle part-way through. A solution keeps the
// position's digits, and fills each empty cell with one of its candidates.
func SolvePosition(p Position) Solutions { return fast.SolvePosition(p) }
