package sudoku

import "strconv"

// Cell is a square, numbered in reading order on the largest board:
//
//	      c1 c2 c3   c4 c5 c6   c7 c8 c9
//	r1     0  1  2 |  3  4  5 |  6  7  8
//	r2     9 10 11 | 12 13 14 | 15 16 17
//	r3    18 19 20 | 21 22 23 | 24 25 26
//	      ---------+----------+---------
//	...
//	r9    72 73 74 | 75 76 77 | 78 79 80
//
// The numbers are the same on a small board, so there they have gaps: r2c1 is
// always 9. [Shape.Cells] lists those that a board has.
type Cell uint8

// CellCount is the number of cells on the largest board, and so the length of
// an array that any [Cell] can index.
const CellCount Cell = MaxSize * MaxSize

// CellAt returns the cell in a row and a column, both from 1.
func CellAt(row, col int) Cell { return Cell((row-1)*MaxSize + col - 1) }

// Row returns the cell's row, from 1.
func (c Cell) Row() int { return int(c)/MaxSize + 1 }

// Col returns the cell's column, from 1.
func (c Cell) Col() int { return int(c)%MaxSize + 1 }

// Box returns the cell's box on a 9×9 board, from 1, in reading order.
// For any board, use [Shape.BoxOf].
func (c Cell) Box() int { return Shape9.BoxOf(c).Number() }

// Houses returns the cell's row, column and box on a 9×9 board, in that order.
// For any board, use [Shape.HousesOf].
func (c Cell) Houses() [3]House { return Shape9.HousesOf(c) }

// Sees reports whether two different cells share a house on a 9×9 board.
// For any board, use [Shape.Sees].
func (c Cell) Sees(other Cell) bool { return Shape9.Sees(c, other) }

// Mark returns the cell with a digit; 0 marks the cell alone.
func (c Cell) Mark(d Digit) Mark { return Mark{Row: c.Row(), Col: c.Col(), Digit: d} }

// String names the cell, as in "r4c7".
func (c Cell) String() string { return c.Mark(0).String() }

// Mark is a square, counted from 1 at the top left, with the digit that is
// meant there. A queen, or a cell meant as a whole, has no digit.
type Mark struct {
	Row   int   `json:"row"`
	Col   int   `json:"col"`
	Digit Digit `json:"digit,omitempty"`
}

// Cell returns the Sudoku cell that the mark stands in.
func (m Mark) Cell() Cell { return CellAt(m.Row, m.Col) }

// String names the mark's square, as in "r4c7".
func (m Mark) String() string { return "r" + strconv.Itoa(m.Row) + "c" + strconv.Itoa(m.Col) }
