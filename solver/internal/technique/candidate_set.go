package technique

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// candidateSet is a set of candidates: by digit, their cells.
type candidateSet [digitSlots]sudoku.Cells

// candidatesOf returns the candidates d in some cells.
func candidatesOf(d sudoku.Digit, cells sudoku.Cells) (s candidateSet) {
	s[d] = cells
	return s
}

// ruledOutBy returns the candidates that are false if a claim is true.
func (b *Board) ruledOutBy(c claim) (out candidateSet) {
	out[c.digit] = sudoku.Shape9.CommonPeers(c.cells).And(b.places[c.digit])
	if c.single() {
		for d := range b.Candidates[c.cells.First()].Without(c.digit).All() {
			out[d] = c.cells
		}
	}
	return out
}

func (s candidateSet) and(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].And(t[d])
	}
	return s
}

func (s candidateSet) or(t candidateSet) candidateSet {
	for d := range s {
		s[d] = s[d].Or(t[d])
	}
	return s
}

// absorb adds other candidates, and reports whether any of them was new.
func (s *candidateSet) absorb(other *candidateSet) (grew bool) {
	for d, cells := range other {
		grew = grew || !cells.Within(s[d])
		s[d] = s[d].Or(cells)
	}
	return grew
}

func (s candidateSet) empty() bool { return s == candidateSet{} }

// marks lists the candidates, digit by digit.
func (s candidateSet) marks() []sudoku.Mark {
	var marks []sudoku.Mark
	for d := range sudoku.AllDigits.All() {
		for c := range s[d].All() {
			marks = append(marks, c.Mark(d))
		}
	}
	return marks
}

// marksByCell lists the candidates in reading order.
func (s candidateSet) marksByCell() []sudoku.Mark {
	marks := s.marks()
	slices.SortStableFunc(marks, func(x, y sudoku.Mark) int { return cmp.Compare(x.Cell(), y.Cell()) })
	return marks
}

// firstClaim returns a candidate of a set that is not empty.
func (s candidateSet) firstClaim() claim {
	m := s.marks()[0]
	return claimAt(m.Cell(), m.Digit)
}
