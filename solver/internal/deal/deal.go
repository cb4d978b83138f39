// Package deal makes random puzzles that have exactly one solution.
package deal

import (
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Dealer makes puzzles, the same ones from the same seed.
type Dealer struct {
	random    *rand.Rand
	symmetric bool
	shape     sudoku.Shape
}

// New returns a dealer of 9×9 puzzles. A symmetric puzzle's pattern of givens is the
// same after a half turn.
func New(seed uint64, symmetric bool) Dealer {
	return Dealer{random: rand.New(rand.NewPCG(seed, 0)), symmetric: symmetric}
}

// For returns a dealer of another shape of puzzle.
func (d Dealer) For(shape sudoku.Shape) Dealer {
	d.shape = shape
	return d
}

// Puzzle is some givens and their only solution.
type Puzzle struct{ Givens, Solution sudoku.Grid }

// Puzzle returns a new puzzle that has no given (or pair, if symmetric) to spare.
func (d Dealer) Puzzle() Puzzle {
	// The boxes of a diagonal share no line, so any filling of them is free of clashes.
	for {
		g := d.shape.EmptyGrid()
		for row, col := 1, 1; col <= d.shape.Size(); row, col = row+d.shape.BoxRows(), col+d.shape.BoxCols() {
			box := d.shape.BoxOf(sudoku.CellAt(row, col))
			for i, n := range d.random.Perm(d.shape.Size()) {
				g[d.shape.CellsOf(box)[i]] = sudoku.Digit(n + 1)
			}
		}
		if solutions := fast.Solve(g); solutions.Count > 0 {
			return d.thin(Puzzle{solutions.First, solutions.First}, sudoku.Cells{})
		}
	}
}

// Vary returns a puzzle close to p: it gains a few givens, and loses those
// that they make needless.
func (d Dealer) Vary(p Puzzle) Puzzle {
	var added sudoku.Cells
	for want := 1 + d.random.IntN(4); added.Len() < want; {
		if c := d.anyCell(); p.Givens[c] == 0 {
			added = added.Or(d.withTwin(c))
		}
	}
	for c := range added.All() {
		p.Givens[c] = p.Solution[c]
	}
	return d.thin(p, added)
}

// Fill adds givens until there are from least to most, unless there are more already.
func (d Dealer) Fill(p Puzzle, least, most int) Puzzle {
	// The target stops short of most, since a symmetric pair can pass it by one.
	for target := least + d.random.IntN(most-least); p.Givens.Filled() < target; {
		for c := range d.withTwin(d.anyCell()).All() {
			p.Givens[c] = p.Solution[c]
		}
	}
	return p
}

func (d Dealer) anyCell() sudoku.Cell { return d.shape.Cells()[d.random.IntN(d.shape.CellCount())] }

// thin takes givens away in random order, while the solution stays the only one.
func (d Dealer) thin(p Puzzle, keep sudoku.Cells) Puzzle {
	for _, i := range d.random.Perm(d.shape.CellCount()) {
		c := d.shape.Cells()[i]
		if p.Givens[c] == 0 || keep.Has(c) {
			continue
		}
		fewer := p.Givens
		for gone := range d.withTwin(c).All() {
			fewer[gone] = 0
			keep = keep.With(gone)
		}
		if fast.Count(fewer) == 1 {
			p.Givens = fewer
		}
	}
	return p
}

func (d Dealer) withTwin(c sudoku.Cell) sudoku.Cells {
	if d.symmetric {
		beyond := d.shape.Size() + 1
		return sudoku.CellsOf(c, sudoku.CellAt(beyond-c.Row(), beyond-c.Col()))
	}
	return sudoku.CellsOf(c)
}

// Symmetric reports whether a 9×9 puzzle's pattern of givens is the same after a half turn.
func Symmetric(givens sudoku.Grid) bool {
	for c, d := range givens {
		if (d == 0) != (givens[len(givens)-1-c] == 0) {
			return false
		}
	}
	return true
}
