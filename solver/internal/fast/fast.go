// Package fast counts a puzzle's solutions as quickly as it can, and explains
// nothing.
package fast

import "github.com/pencilmark/pencilmark/solver/internal/sudoku"

// Solutions says whether a puzzle has no solution, one or many.
type Solutions struct {
	Count  int         // 0, 1, or 2 meaning "two or more"
	First  sudoku.Grid // a solution, if Count is at least 1
	Second sudoku.Grid // a different one, if Count is 2
}

// add records a solution, unless it is the one already found.
func (s *Solutions) add(g *sudoku.Grid) {
	switch {
	case s.Count == 0:
		s.First, s.Count = *g, 1
	case *g != s.First:
		s.Second, s.Count = *g, 2
	}
}

// Solve finds up to two solutions of a grid. Digits that clash leave none.
func Solve(g sudoku.Grid) Solutions { return SolvePosition(sudoku.NewPosition(g)) }

// SolvePosition finds up to two solutions that keep a position's digits and
// fill each empty cell with one of its candidates.
func SolvePosition(p sudoku.Position) Solutions {
	for c, d := range p.Grid {
		if d != 0 {
			p.Candidates[c] = sudoku.DigitsOf(d)
		}
		p.Candidates[c] &= sudoku.AllDigits
	}
	return solveWeighted(&p.Candidates)
}
