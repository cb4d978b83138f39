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
}

// New returns a dealer. A symmetric puzzle's pattern of givens is the same after a half turn.
func New(seed uint64, symmetric bool) Dealer {
	return Dealer{rand.New(rand.NewPCG(seed, 0)), symmetric}
}

// Puzzle is some givens and their only solution.
type Puzzle struct{ Givens, Solution sudoku.Grid }

// Puzzle returns a new puzzle that has no given (or pair, if symmetric) to spare.
func (d Dealer) Puzzle() Puzzle {
	// The boxes of a diagonal share no line, so any filling of them is free of clashes.
	for {
		var g sudoku.Grid
		for _, box := range []int{1, 5, 9} {
			for i, n := range d.random.Perm(9) {
				g[sudoku.Box(box).Cells()[i]] = sudoku.Digit(n + 1)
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
		if c := sudoku.Cell(d.random.IntN(int(sudoku.CellCount))); p.Givens[c] == 0 {
			added = added.Or(d.withTwin(c))
		}
	}
	for c := range added.All() {
		p.Givens[c] = p.Solution[c]
	}
	return d.thin(p, added)
}

// thin takes givens away in random order, while the solution stays the only one.
func (d Dealer) thin(p Puzzle, keep sudoku.Cells) Puzzle {
	for _, i := range d.random.Perm(int(sudoku.CellCount)) {
		c := sudoku.Cell(i)
		if p.Givens[c] == 0 || keep.Has(c) {
			continue
		}
		fewer := p.Givens
		for gone := range d.withTwin(c).All() {
			fewer[gone] = 0
			keep = keep.With(gone)
		}
		if fast.Solve(fewer).Count == 1 {
			p.Givens = fewer
		}
	}
	return p
}

func (d Dealer) withTwin(c sudoku.Cell) sudoku.Cells {
	if d.symmetric {
		return sudoku.CellsOf(c, sudoku.CellCount-1-c)
	}
	return sudoku.CellsOf(c)
}
