package fast

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// A board holds, for each band of three rows and each digit, a mask of the
// cells where the digit may stand. A mask gives each row ten bits:
//
//	 0  1  2 |  3  4  5 |  6  7  8    guard  9
//	10 11 12 | 13 14 15 | 16 17 18    guard 19
//	20 21 22 | 23 24 25 | 26 27 28    guard 29
//
// The guard bits catch carries, so one sum or difference works on three rows.
type board [3][size]uint32

const (
	size      = sudoku.MaxSize // the band search is for 9×9 boards alone
	bandCells = 3 * size

	rowStarts = 1 | 1<<10 | 1<<20 // times a set of columns, gives their cells
	wholeBand = rowStarts * 0o777
	guards    = rowStarts << size

	// A triad is the three cells that a row shares with a box. Its first cell
	// stands for it.
	triadStarts = rowStarts * 0o111

	// The places that take their new bit from the right when boxes, or the
	// columns of each box, are turned by one place or by two.
	boxesOnce, boxesTwice     = rowStarts * 0o077, rowStarts * 0o007
	columnsOnce, columnsTwice = rowStarts * 0o333, rowStarts * 0o111
)

func bitOf(c sudoku.Cell) uint32 { return 1 << (c%bandCells + c%bandCells/size) }

// load lets each digit stand where the grid has it, and in every empty cell.
func (b *board) load(g *sudoku.Grid) {
	for band := range b {
		var with [16]uint32 // the cells with each digit; any that is no digit falls under 15
		for i, d := range (*[bandCells]sudoku.Digit)(g[band*bandCells:]) {
			with[min(d, 15)] |= bitsOfBand[i]
		}
		for d := range b[band] {
			b[band][d] = with[0] | with[d+1]
		}
	}
}

var bitsOfBand = func() (table [bandCells]uint32) {
	for c := range table {
		table[c] = bitOf(sudoku.Cell(c))
	}
	return table
}()

// narrow keeps only their candidates in the empty cells. It gathers a row's
// lacking digits side by side in two words, which needs no branch on a cell.
func (b *board) narrow(g *sudoku.Grid, marks *candidates) {
	const inLow = 7 // digits, of nine bits each
	for row := range size {
		var low, high uint64
		for col := range size {
			lacks := ifEmpty[g[row*size+col]] &^ marks[row*size+col]
			low |= nineApart[lacks%(1<<inLow)] << col
			high |= nineApart[lacks>>inLow%(1<<inLow)] << col
		}
		band, shift := &b[row/3], row%3*10
		for d := range band {
			if d == inLow {
				low = high
			}
			band[d] &^= uint32(low&0o777) << shift
			low >>= size
		}
	}
}

// ifEmpty gives every digit for a blank, and none for anything else, without a branch.
var ifEmpty = [256]sudoku.Digits{sudoku.AllDigits}

// nineApart moves bit i of its index to bit 9i.
var nineApart = func() (table [128]uint64) {
	for index := range table {
		for i := range 7 {
			table[index] |= uint64(index>>i&1) << (size * i)
		}
	}
	return table
}()

// store writes out a solved board, which has each digit once in each row.
func (b *board) store(g *sudoku.Grid) {
	for band := range b {
		rows := g[band*bandCells:][:bandCells]
		for d, cells := range &b[band] {
			digit := sudoku.Digit(d + 1)
			rows[bits.TrailingZeros32(cells)] = digit
			rows[size+bits.TrailingZeros32(cells>>10)] = digit
			rows[2*size+bits.TrailingZeros32(cells>>20)] = digit
		}
	}
}

// tally says which cells of each band are still open.
type tally struct {
	two, three [3]uint32 // the cells with at least so many candidates
}

// afterFirst drops the first cell of each row.
func afterFirst(cells uint32) uint32 { return cells & (cells | guards - rowStarts) }

// rowsWith returns the whole of each row that has one of the cells.
func rowsWith(cells uint32) uint32 {
	carried := (cells + wholeBand) & guards
	return carried - carried>>size
}

func turnRowsOnce(x uint32) uint32  { return x>>10 | x<<20 }
func turnRowsTwice(x uint32) uint32 { return x>>20 | x<<10 }

// turn moves each of three groups of bits one place along, and two.
func turn(x uint32, width int, onceMask, twiceMask uint32) (once, twice uint32) {
	return x>>width&onceMask | x<<(2*width)&^onceMask, x>>(2*width)&twiceMask | x<<width&^twiceMask
}

// fitBand is pointing and claiming along rows. A digit takes three triads of a
// band, in different rows and boxes, so a triad is of use only if the other two
// rows can take the other two boxes, one way round or the other.
func fitBand(cells uint32) uint32 {
	triads := (cells | cells>>1 | cells>>2) & triadStarts
	once, twice := turn(triads, 3, boxesOnce, boxesTwice)
	triads &= turnRowsOnce(once)&turnRowsTwice(twice) | turnRowsTwice(once)&turnRowsOnce(twice)
	return cells & (triads * 7)
}

// turnedColumns serves the same rule along columns: a column of a box is of use
// only if the other two bands can take the other two columns.
func turnedColumns(columns uint32) (once, twice uint32) {
	return turn(columns*rowStarts, 1, columnsOnce, columnsTwice)
}
