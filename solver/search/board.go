package search

import "github.com/pencilmark/pencilmark/solver/sudoku"

// sudokuBoard is a grid that knows which digits each house holds, so that all
// nine digits are tested against a row, a column and a box at once.
type sudokuBoard struct {
	grid sudoku.Grid
	held [sudoku.HouseCount]sudoku.Digits
}

func newSudokuBoard(givens sudoku.Grid) sudokuBoard {
	var b sudokuBoard
	for c, d := range givens {
		b.place(sudoku.Cell(c), d)
	}
	return b
}

func (b *sudokuBoard) candidates(c sudoku.Cell) sudoku.Digits {
	h := &housesOf[c]
	return sudoku.AllDigits &^ (b.held[h[0]] | b.held[h[1]] | b.held[h[2]])
}

func (b *sudokuBoard) place(c sudoku.Cell, d sudoku.Digit) {
	b.grid[c] = d
	b.flip(c)
}

func (b *sudokuBoard) remove(c sudoku.Cell) {
	b.flip(c)
	b.grid[c] = 0
}

func (b *sudokuBoard) flip(c sudoku.Cell) {
	h, digit := &housesOf[c], sudoku.Digits(0).With(b.grid[c])
	b.held[h[0]] ^= digit
	b.held[h[1]] ^= digit
	b.held[h[2]] ^= digit
}

// housesOf spares the innermost loop the copy that Cell.Houses makes.
var housesOf = func() (table [sudoku.CellCount][3]sudoku.House) {
	for c := range sudoku.CellCount {
		table[c] = c.Houses()
	}
	return table
}()

// queensBoard holds each row's column, and a bit for every line that a queen
// stands on. Along one diagonal col+row stays the same, and along the other
// col-row, so a shift by the row lines their bits up with that row's squares.
type queensBoard struct {
	n                        int
	cols                     [MaxN]uint8 // by row from 0, the column from 1
	columns, rising, falling uint64
}

// safe returns the squares of a row that no queen attacks: bit col-1 for each.
func (b *queensBoard) safe(row int) uint32 {
	return uint32((1<<b.n - 1) &^ (b.columns | b.rising>>row | b.falling>>(MaxN-row)))
}

func (b *queensBoard) place(row int, col uint8) {
	b.cols[row] = col
	b.flip(row)
}

func (b *queensBoard) remove(row int) {
	b.flip(row)
	b.cols[row] = 0
}

func (b *queensBoard) flip(row int) {
	square := uint64(1) << (b.cols[row] - 1)
	b.columns ^= square
	b.rising ^= square << row
	b.falling ^= square << (MaxN - row)
}
