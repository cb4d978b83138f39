package sudoku

import "fmt"

// Contradiction shows that a position cannot be finished: a cell has no
// candidate, or a digit has no place in a house.
type Contradiction struct {
	Cell  Cell  // the cell, if Digit is 0
	House House // the house, if Digit is not 0
	Digit Digit
}

// InCell reports whether it is a cell that has no candidate.
func (c Contradiction) InCell() bool { return c.Digit == 0 }

// String returns a clause, such as "r1c3 has no candidate left".
func (c Contradiction) String() string {
	if c.InCell() {
		return fmt.Sprintf("%s has no candidate left", c.Cell)
	}
	return fmt.Sprintf("%s has no place left for its %d", c.House, c.Digit)
}

// Contradiction returns the first empty cell that has no candidate, or failing
// that, the first house that has no place for one of its digits.
func (p *Position) Contradiction() (Contradiction, bool) {
	shape := p.Shape()
	for _, c := range shape.Cells() {
		if p.Grid[c] == 0 && p.Candidates[c] == 0 {
			return Contradiction{Cell: c}, true
		}
	}
	for _, h := range shape.Houses() {
		missing := shape.Digits()
		for _, c := range shape.CellsOf(h) {
			missing &^= p.Candidates[c].With(p.Grid[c])
		}
		if missing != 0 {
			return Contradiction{House: h, Digit: missing.First()}, true
		}
	}
	return Contradiction{}, false
}
