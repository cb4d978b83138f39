package technique

import (
	"iter"
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/internal/sudoku"
)

// Subsets and fish are one pattern on different axes. Each of nine items must
// take a slot of its own, and n of the items have only n slots between them:
// they use those slots up, and no other item can have one.
//
//	                items              slots
//	naked subset    a house's cells    digits
//	hidden subset   digits             a house's cells
//	fish            rows               the columns where one digit can go

// nine is a set of items or of slots, numbered from 0. It has the bit layout
// of [sudoku.Digits].
type nine uint16

func (s nine) len() int { return bits.OnesCount16(uint16(s)) }

func (s nine) has(i int) bool { return s>>i&1 != 0 }

// lockedSets yields each choice of n items that have at most limit slots
// between them, with those slots. An item with one slot is a single, and is left out.
func lockedSets(slotsOf [9]nine, n, limit int) iter.Seq2[nine, nine] {
	return func(yield func(items, slots nine) bool) { growLockedSet(&slotsOf, 0, n, limit, 0, 0, yield) }
}

func growLockedSet(slotsOf *[9]nine, from, more, limit int, items, slots nine, yield func(items, slots nine) bool) bool {
	if more == 0 {
		return yield(items, slots)
	}
	for i := from; i+more <= 9; i++ {
		joined := slots | slotsOf[i]
		if slotsOf[i].len() >= 2 && joined.len() <= limit && !growLockedSet(slotsOf, i+1, more-1, limit, items|1<<i, joined, yield) {
			return false
		}
	}
	return true
}

// slotTable holds, by house and digit, which of the house's cells can take the digit.
type slotTable [sudoku.HouseCount][9]nine

func newSlotTable(b *Board) *slotTable {
	var table slotTable
	for h := range sudoku.HouseCount {
		for i, c := range h.Cells() {
			for d := range b.Candidates[c].All() {
				table[h][d-1] |= 1 << i
			}
		}
	}
	return &table
}

// cellsIn returns the cells of a house that the set numbers.
func (s nine) cellsIn(h sudoku.House) sudoku.Cells {
	var cells sudoku.Cells
	for i, c := range h.Cells() {
		if s.has(i) {
			cells = cells.With(c)
		}
	}
	return cells
}
