// Package problem gives Sudoku and N-Queens one form, so that a search is
// written once for both: some variables, each of which needs a value, and a
// rule for which values clash.
//
//	          variable  value     house
//	Sudoku    a cell    a digit   a row, a column or a box
//	N-Queens  a row     a column  the whole board
//
// A [Problem] says which puzzle is meant. Its [Rules] are the geometry, and a
// [Board] is the values placed so far.
package problem

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// MaxQueens is the side of the largest board of queens.
const MaxQueens = 32

// Problem is a Sudoku of any size, or N-Queens. It can be compared with ==.
// The zero value is the empty 9×9 Sudoku.
type Problem struct {
	isQueens bool
	queens   int
	puzzle   sudoku.Grid
}

// Sudoku returns the problem of filling a grid.
func Sudoku(puzzle sudoku.Grid) Problem { return Problem{puzzle: puzzle} }

// Queens returns the problem of placing n queens.
func Queens(n int) Problem { return Problem{isQueens: true, queens: n} }

// IsQueens reports whether the problem is N-Queens.
func (p Problem) IsQueens() bool { return p.isQueens }

// IsSudoku reports whether the problem is a Sudoku.
func (p Problem) IsSudoku() bool { return !p.isQueens }

// Size returns the side of the board.
func (p Problem) Size() int {
	if p.isQueens {
		return p.queens
	}
	return p.puzzle.Shape().Size()
}

// Puzzle returns the digits that a Sudoku starts with. For queens it is empty.
func (p Problem) Puzzle() sudoku.Grid { return p.puzzle }

// String names the kind of problem and its size: "N-Queens" or "a 6×6 Sudoku".
func (p Problem) String() string {
	if p.isQueens {
		return "N-Queens"
	}
	return fmt.Sprintf("a %s Sudoku", p.puzzle.Shape())
}

// Validate returns a [*sudoku.InputError] for digits that clash, or for a
// number of queens that is out of range.
func (p Problem) Validate() error {
	if !p.isQueens {
		return p.puzzle.Validate()
	}
	if p.queens < 1 || p.queens > MaxQueens {
		return &sudoku.InputError{Message: fmt.Sprintf("n must be a whole number from 1 to %d, not %d", MaxQueens, p.queens)}
	}
	return nil
}

// Board returns the board at the start. The problem must be valid.
func (p Problem) Board() Board {
	b := Board{rules: p.Rules()}
	if p.isQueens {
		return b
	}
	for v, cell := range p.puzzle.Shape().Cells() {
		if digit := p.puzzle[cell]; digit != 0 {
			b.Put(Variable(v), Value(digit))
		}
	}
	return b
}
