package deal

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Disguise returns a puzzle with its digits relabelled and its lines shuffled, which
// leaves its logic as it was. A symmetric dealer keeps a symmetric puzzle so.
func (d Dealer) Disguise(givens sudoku.Grid) Puzzle {
	rows, cols := d.lineOrder(d.shape.BoxRows()), d.lineOrder(d.shape.BoxCols())
	labels := d.random.Perm(d.shape.Size())
	g := d.shape.EmptyGrid()
	for _, c := range d.shape.Cells() {
		if digit := givens[sudoku.CellAt(rows[c.Row()-1]+1, cols[c.Col()-1]+1)]; digit != 0 {
			g[c] = sudoku.Digit(labels[digit-1] + 1)
		}
	}
	return Puzzle{g, fast.Solve(g).First}
}

// lineOrder shuffles the rows or the columns, from 0, and keeps together those of one box.
func (d Dealer) lineOrder(perBox int) []int {
	size := d.shape.Size()
	for {
		var order, opposite []int
		for _, box := range d.random.Perm(size / perBox) {
			for _, i := range d.random.Perm(perBox) {
				line := box*perBox + i
				order, opposite = append(order, line), append(opposite, size-1-line)
			}
		}
		slices.Reverse(opposite)
		if !d.symmetric || slices.Equal(order, opposite) {
			return order
		}
	}
}
