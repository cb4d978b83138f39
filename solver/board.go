package solver

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Digit is 1 to 9, or 0 for a blank. See [sudoku.Digit].
type Digit = sudoku.Digit

// Digits is a set of digits, such as a cell's candidates. See [sudoku.Digits].
type Digits = sudoku.Digits

// Cell is a square of a Sudoku. See [sudoku.Cell].
type Cell = sudoku.Cell

// House is a row, a column or a box. See [sudoku.House].
type House = sudoku.House

// Shape is the size of a board and of its boxes. See [sudoku.Shape].
type Shape = sudoku.Shape

// The shapes of board. The zero [Shape] is 9×9.
const (
	Shape4 Shape = sudoku.Shape4
	Shape6 Shape = sudoku.Shape6
	Shape9 Shape = sudoku.Shape9
)

// Mark is a square of a Sudoku or of a board of queens, perhaps with a digit. See [sudoku.Mark].
type Mark = sudoku.Mark

// Grid is the digit in each cell. See [sudoku.Grid].
type Grid = sudoku.Grid

// Position is a puzzle part-way through, with its candidates. See [sudoku.Position].
type Position = sudoku.Position

// InputError says what is wrong with a puzzle as it was given, and where. See [sudoku.InputError].
type InputError = sudoku.InputError

// CellCount is the number of cells of a 9×9 board, and the length of a [Grid].
const CellCount Cell = sudoku.CellCount

// AllDigits is the set of 1 to 9.
const AllDigits Digits = sudoku.AllDigits

// CellAt returns the cell in a row and a column, both from 1.
func CellAt(row, col int) Cell { return sudoku.CellAt(row, col) }

// NewPosition returns the start of a puzzle: each empty cell has every
// candidate that the givens allow.
func NewPosition(givens Grid) Position { return sudoku.NewPosition(givens) }
