package sudoku

import (
	"iter"
	"math/bits"
)

// Cells is a set of cells. The zero value is empty, and == compares sets.
type Cells struct{ lo, hi uint64 }

// CellsOf returns the set of the given cells.
func CellsOf(cells ...Cell) Cells {
	var s Cells
	for _, c := range cells {
		s = s.With(c)
	}
	return s
}

// only holds each cell as a set. Its length spares a check of the index.
var only = func() (sets [256]Cells) {
	for c := range CellCount {
		// A shift by 64 or more gives 0, and c-64 wraps for a low cell, so exactly
		// one of the two words gets the bit.
		sets[c] = Cells{1 << c, 1 << (c - 64)}
	}
	return sets
}()

// Has reports whether c is in the set.
func (s Cells) Has(c Cell) bool { return s.Meets(only[c]) }

// With returns the set with c added.
func (s Cells) With(c Cell) Cells { return s.Or(only[c]) }

// Without returns the set with c taken out.
func (s Cells) Without(c Cell) Cells { return s.Minus(only[c]) }

// And returns the cells that are in both sets.
func (s Cells) And(t Cells) Cells { return Cells{s.lo & t.lo, s.hi & t.hi} }

// Or returns the cells that are in either set.
func (s Cells) Or(t Cells) Cells { return Cells{s.lo | t.lo, s.hi | t.hi} }

// Minus returns the cells of s that are not in t.
func (s Cells) Minus(t Cells) Cells { return Cells{s.lo &^ t.lo, s.hi &^ t.hi} }

// Empty reports whether the set has no cell.
func (s Cells) Empty() bool { return s.lo|s.hi == 0 }

// Meets reports whether the sets share a cell.
func (s Cells) Meets(t Cells) bool { return s.lo&t.lo|s.hi&t.hi != 0 }

// Within reports whether every cell of s is in t.
func (s Cells) Within(t Cells) bool { return s.Minus(t).Empty() }

// Len returns how many cells the set holds.
func (s Cells) Len() int { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// First returns the first cell in reading order. The set must not be empty.
func (s Cells) First() Cell {
	low := bits.TrailingZeros64(s.lo) // 64 if that word is empty, which then lets the other count
	return Cell(low + low>>6*bits.TrailingZeros64(s.hi))
}

// All yields the cells in reading order.
func (s Cells) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for word, first := s.lo, Cell(0); ; word &= word - 1 {
			if word == 0 {
				if first != 0 || s.hi == 0 {
					return
				}
				word, first = s.hi, 64
			}
			if !yield(first + Cell(bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// Marks returns each cell of the set with the digit d.
func (s Cells) Marks(d Digit) []Mark {
	marks := make([]Mark, 0, s.Len())
	for c := range s.All() {
		marks = append(marks, c.Mark(d))
	}
	return marks
}
