package sudoku

import (
	"fmt"
	"math/bits"
)

// Shape is the size of a board and of its boxes. The zero value is [Shape9].
// The slices that its methods return are shared, and must not be changed.
type Shape uint8

// The shapes of board.
const (
	Shape9 Shape = iota // 9×9, with boxes of three rows by three columns
	Shape6              // 6×6, with boxes of two rows by three columns
	Shape4              // 4×4, with boxes of two rows by two columns
)

// MaxSize is the number of rows, columns, boxes and digits of the largest board.
const MaxSize = 9

// Shapes returns every shape, the smallest first.
func Shapes() []Shape { return []Shape{Shape4, Shape6, Shape9} }

// ShapeOfSize returns the shape with a number of rows. The error names any other size.
func ShapeOfSize(size int) (Shape, error) {
	for _, s := range Shapes() {
		if s.Size() == size {
			return s, nil
		}
	}
	return Shape9, fmt.Errorf("a board is 4×4, 6×6 or 9×9, not %d×%[1]d", size)
}

// ShapeOfCells returns the shape with a number of cells, if there is one.
func ShapeOfCells(count int) (Shape, bool) {
	for _, s := range Shapes() {
		if s.CellCount() == count {
			return s, true
		}
	}
	return Shape9, false
}

// String names the shape, as in "6×6".
func (s Shape) String() string { return fmt.Sprintf("%d×%[1]d", s.Size()) }

// Size returns the number of rows, which is also that of columns, boxes and digits.
func (s Shape) Size() int { return layouts[s].size }

// BoxRows returns the height of a box.
func (s Shape) BoxRows() int { return layouts[s].boxRows }

// BoxCols returns the width of a box.
func (s Shape) BoxCols() int { return layouts[s].boxCols }

// Digits returns the digits that each house must hold: 1 to the size.
func (s Shape) Digits() Digits { return 1<<s.Size() - 1 }

// EmptyGrid returns a board of this shape with no digit on it.
func (s Shape) EmptyGrid() Grid { return layouts[s].empty }

// CellCount returns the number of cells: 16, 36 or 81.
func (s Shape) CellCount() int { return len(layouts[s].cells) }

// Cells returns the cells in reading order. The index of each is its place in
// the text of a [Grid].
func (s Shape) Cells() []Cell { return layouts[s].cells }

// AllCells returns the whole board as a set.
func (s Shape) AllCells() Cells { return layouts[s].allCells }

// Index returns the place of a cell in [Shape.Cells], from 0.
func (s Shape) Index(c Cell) int { return (c.Row()-1)*s.Size() + c.Col() - 1 }

// Has reports whether a cell is on the board.
func (s Shape) Has(c Cell) bool { return s.AllCells().Has(c) }

// HasMark reports whether a mark's square is on the board, and its digit is
// either 0 or one of the board's.
func (s Shape) HasMark(m Mark) bool {
	return min(m.Row, m.Col) >= 1 && max(m.Row, m.Col, int(m.Digit)) <= s.Size()
}

// HasHouse reports whether a house is on the board.
func (s Shape) HasHouse(h House) bool { return h < HouseCount && h.Number() <= s.Size() }

// Houses returns the rows, then the columns, then the boxes.
func (s Shape) Houses() []House { return layouts[s].houses }

// Rows returns the rows, from the top.
func (s Shape) Rows() []House { return s.thirds(0, 1) }

// Cols returns the columns, from the left.
func (s Shape) Cols() []House { return s.thirds(1, 2) }

// Lines returns the rows and then the columns.
func (s Shape) Lines() []House { return s.thirds(0, 2) }

// Boxes returns the boxes in reading order.
func (s Shape) Boxes() []House { return s.thirds(2, 3) }

// BoxesThenLines returns every house, in the order that a person finds easiest to search.
func (s Shape) BoxesThenLines() []House { return layouts[s].boxesThenLines }

// thirds returns a part of Houses that an append cannot write beyond.
func (s Shape) thirds(from, to int) []House {
	start, end := from*s.Size(), to*s.Size()
	return s.Houses()[start:end:end]
}

// HousesOf returns the row, column and box of a cell, in that order.
func (s Shape) HousesOf(c Cell) [3]House { return layouts[s].housesOf[c] }

// BoxOf returns the box of a cell.
func (s Shape) BoxOf(c Cell) House { return layouts[s].housesOf[c][2] }

// CellsOf returns the cells of a house in reading order.
func (s Shape) CellsOf(h House) []Cell { return layouts[s].cellsOf[h] }

// In returns the cells of a house as a set.
func (s Shape) In(h House) Cells { return layouts[s].inHouse[h] }

// Peers returns the other cells that share a house with c.
func (s Shape) Peers(c Cell) Cells { return layouts[s].peers[c] }

// CommonPeers returns the cells that see every one of some cells.
func (s Shape) CommonPeers(cells Cells) Cells {
	common, peers := s.AllCells(), &layouts[s].peers
	for word := cells.lo; word != 0; word &= word - 1 {
		common = common.And(peers[bits.TrailingZeros64(word)])
	}
	for word := cells.hi; word != 0; word &= word - 1 {
		common = common.And(peers[64+bits.TrailingZeros64(word)])
	}
	return common
}

// Sees reports whether two different cells share a house.
func (s Shape) Sees(a, b Cell) bool { return s.Peers(a).Has(b) }

// SharedHouse returns the first of a's row, column and box that also holds b.
func (s Shape) SharedHouse(a, b Cell) (House, bool) {
	for _, h := range s.HousesOf(a) {
		if s.In(h).Has(b) {
			return h, true
		}
	}
	return 0, false
}
