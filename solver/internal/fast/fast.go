// Package fast counts a puzzle's solutions as quickly as it can, and explains
// nothing. The band search (search.go) does nearly all the work, on a board of
// bit masks (board.go), with AVX2 or else by portable.go. The rare grid that it
// cannot finish soon goes to the weighted search (weighted.go), as does a small board.
package fast

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// record adds a solution, unless it is the one already found.
func record(s *sudoku.Solutions, g *sudoku.Grid) {
	switch {
	case s.Count == 0:
		s.First, s.Count = *g, 1
	case *g != s.First:
		s.Second, s.Count = *g, 2
	}
}

// Solve finds up to two solutions of a grid. Digits that clash leave none.
func Solve(g sudoku.Grid) sudoku.Solutions { return solveRepeatably(&g, &anyDigit) }

// Count returns 0, 1, or 2 for several solutions. For those it is quicker than [Solve].
func Count(g sudoku.Grid) int { return solve(&g, &anyDigit, hasVectors).Count }

// SolvePosition finds up to two solutions that keep a position's digits and
// fill each empty cell with one of its candidates.
func SolvePosition(p sudoku.Position) sudoku.Solutions {
	return solveRepeatably(&p.Grid, &p.Candidates)
}

// solveRepeatably leaves it to the portable search to pick two of many solutions.
// The vector one may pick others, and a seed must deal the same puzzle on every machine.
func solveRepeatably(g *sudoku.Grid, marks *candidates) sudoku.Solutions {
	found := solve(g, marks, hasVectors)
	if found.Count > 1 && hasVectors && g.Shape() == sudoku.Shape9 {
		return solve(g, marks, false)
	}
	return found
}

type candidates = [sudoku.CellCount]sudoku.Digits

var anyDigit = candidates(slices.Repeat([]sudoku.Digits{sudoku.AllDigits}, int(sudoku.CellCount)))

// allowed returns the digits that a solution may have in a cell.
func allowed(g *sudoku.Grid, marks *candidates, c sudoku.Cell) sudoku.Digits {
	if g[c] != 0 {
		return sudoku.DigitsOf(g[c]) & sudoku.AllDigits
	}
	return marks[c] & sudoku.AllDigits
}

// maxGuesses is more than the hardest known puzzles take. A band search that
// needs more is lost in a sparse grid, which the weighted search does better.
const maxGuesses = 2000

func solve(g *sudoku.Grid, marks *candidates, vectors bool) sudoku.Solutions {
	if g.Shape() != sudoku.Shape9 {
		if g.Validate() != nil {
			return sudoku.Solutions{}
		}
		return solveWeighted(g, marks)
	}
	s := bandSearch{vectors: vectors, guessesLeft: maxGuesses}
	var b board
	b.load(g)
	if marks != &anyDigit {
		b.narrow(g, marks)
	}
	s.search(b, memo{})
	if s.guessesLeft == 0 && s.found.Count < 2 {
		return solveWeighted(g, marks)
	}
	return s.found
}
