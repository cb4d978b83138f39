package coach

import "github.com/pencilmark/pencilmark/solver"

// Mend is a given whose change alone would let a puzzle be solved.
type Mend struct {
	Cell   solver.Cell
	Unique solver.Digits // those that would leave exactly one solution there; any other leaves none or several
}

// Mends returns, in reading order, every such given of a puzzle that has no solution.
//
// A puzzle with some other digit in a cell has a solution exactly if the puzzle with
// that cell erased has one. Adding a given never helps, so no other cell is a mend.
func Mends(givens solver.Grid) (mends []Mend) {
	if solver.Solve(givens).Count > 0 {
		return nil
	}
	shape := givens.Shape()
	for _, c := range shape.Cells() {
		if givens[c] == 0 {
			continue
		}
		trial := givens
		trial[c] = 0
		if solver.Solve(trial).Count == 0 {
			continue
		}
		mend := Mend{Cell: c}
		for d := range shape.Digits().All() {
			trial[c] = d
			if solver.Solve(trial).Count == 1 {
				mend.Unique = mend.Unique.With(d)
			}
		}
		mends = append(mends, mend)
	}
	return mends
}
