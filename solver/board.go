package solver

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Digit is 1 to 9, or 0 for a blank.
type Digit = sudoku.Digit

// Digits is a set of digits, such as a cell's candidates, in which bit d-1
// stands for d. It is read with Has, Len, First and All, and With and Without
// return a changed copy. The operators &, | and &^ work as on any set of bits.
type Digits = sudoku.Digits

// Cell is one of the 81 squares, 0 to 80 in reading order. Its Row, Col and Box
// count from 1, Houses returns those three, and Sees reports whether another
// cell shares one. Mark pairs it with a digit. It prints as "r4c7".
type Cell = sudoku.Cell

// House is a row, a column or a box. It has nine Cells, a Shape such as
// "column", and a Number from 1. It prints as "column 4", and is "col4" in JSON.
type House = sudoku.House

// Shape is the size of a board and of its boxes. See [sudoku.Shape].
type Shape = sudoku.Shape

// The shapes of board. The zero [Shape] is 9×9.
const (
	Shape4 Shape = sudoku.Shape4
	Shape6 Shape = sudoku.Shape6
	Shape9 Shape = sudoku.Shape9
)

// Mark is a square of either kind of board. Its Cell method suits only a Sudoku.
//
//	Row, Col int   // from 1
//	Digit    Digit // 0 for a queen, or for the whole cell
type Mark = sudoku.Mark

// Grid is an array of the digit in each [Cell]. As text it is 81 characters, with
// "." for a blank. Filled counts its digits, and Validate names two that clash.
type Grid = sudoku.Grid

// Position is a puzzle part-way through, and can be compared with ==. Place
// writes a digit and clears it from its peers' candidates; Eliminate strikes one out.
//
//	Givens     Grid
//	Grid       Grid              // the givens, and every digit placed since
//	Candidates [CellCount]Digits // none for a filled cell
type Position = sudoku.Position

// InputError says what is wrong with a puzzle as it was given, and where.
//
//	Line    int    // of the input, from 1; 0 if it does not apply
//	Message string // a clause for a person
//	Cells   []Mark // those at fault, if any
type InputError = sudoku.InputError

// CellCount is the number of cells; "for c := range CellCount" visits each.
const CellCount Cell = sudoku.CellCount

// AllDigits is the set of 1 to 9.
const AllDigits Digits = sudoku.AllDigits

// CellAt returns the cell in a row and a column, both from 1 to 9.
func CellAt(row, col int) Cell { return sudoku.CellAt(row, col) }

// NewPosition returns the start of a puzzle: each empty cell has every
// candidate that the givens allow.
func NewPosition(givens Grid) Position { return sudoku.NewPosition(givens) }
