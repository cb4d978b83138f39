package sudoku

import "strconv"

// Cell is one of the 81 squares, numbered in reading order:
//
//	      c1 c2 c3   c4 c5 c6   c7 c8 c9
//	r1     0  1  2 |  3  4  5 |  6  7  8
//	r2     9 10 11 | 12 13 14 | 15 16 17
//	r3    18 19 20 | 21 22 23 | 24 25 26
//	      ---------+----------+---------
//	...
//	r9    72 73 74 | 75 76 77 | 78 79 80
type Cell uint8

// CellCount is the number of cells; "for c := range CellCount" visits each.
const CellCount Cell = 81

// CellAt returns the cell in a row and a column, both from 1 to 9.
func CellAt(row, col int) Cell { return Cell((row-1)*9 + col - 1) }

// Row returns the cell's row, from 1.
func (c Cell) Row() int { return int(c)/9 + 1 }

// Col returns the cell's column, from 1.
func (c Cell) Col() int { return int(c)%9 + 1 }

// Box returns the cell's box, from 1, in reading order.
func (c Cell) Box() int { return int(c)/27*3 + int(c)%9/3 + 1 }

// Houses returns the cell's row, column and box, in that order.
func (c Cell) Houses() [3]House { return housesOf[c] }

// Sees reports whether two different cells share a house.
func (c Cell) Sees(other Cell) bool { return peers[c].Has(other) }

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
