package technique

import "github.com/pencilmark/pencilmark/solver/sudoku"

// candidateSet is a set of candidates: by digit, their cells.
type candidateSet [digitSlots]sudoku.Cells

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
