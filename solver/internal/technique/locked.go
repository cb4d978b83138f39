package technique

import (
	"math/bits"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Subsets and fish are one pattern on different axes. Each of some items must
// take a slot of its own, and n of the items have only n slots between them:
// they use those slots up, and no other item can have one.
//
//	                items              slots
//	naked subset    a house's cells    digits
//	hidden subset   digits             a house's cells
//	fish            rows               the columns where one digit can go

// indexSet is a set of items or of slots, numbered from 0. It has the bit layout
// of [sudoku.Digits].
type indexSet uint16

func (s indexSet) len() int { return bits.OnesCount16(uint16(s)) }

func (s indexSet) has(i int) bool { return s>>i&1 != 0 }

// lockedSet is some items and all of their slots.
type lockedSet struct{ items, slots indexSet }

// lockedSets returns each choice of n items that have from least to most slots
// between them. An item with one slot is a single, and is left out.
func lockedSets(slotsOf *[sudoku.MaxSize]indexSet, n, least, most int) []lockedSet {
	var eligible indexSet
	for i, slots := range slotsOf {
		if slots.len() >= 2 && slots.len() <= most {
			eligible |= 1 << i
		}
	}
	var found []lockedSet
	var grow func(set lockedSet, rest indexSet, more int)
	grow = func(set lockedSet, rest indexSet, more int) {
		for rest.len() >= more {
			i := bits.TrailingZeros16(uint16(rest))
			rest &^= 1 << i
			switch next := (lockedSet{set.items | 1<<i, set.slots | slotsOf[i]}); {
			case next.slots.len() > most:
			case more > 1:
				grow(next, rest, more-1)
			case next.slots.len() >= least:
				found = append(found, next)
			}
		}
	}
	grow(lockedSet{}, eligible, n)
	return found
}

// lockedSetCache remembers the locked sets of one size that one house last had.
type lockedSetCache struct {
	slotsOf [sudoku.MaxSize]indexSet
	sets    []lockedSet
}

func (c *lockedSetCache) lockedSets(slotsOf *[sudoku.MaxSize]indexSet, n int) []lockedSet {
	if c.slotsOf != *slotsOf {
		c.slotsOf, c.sets = *slotsOf, lockedSets(slotsOf, n, n, n)
	}
	return c.sets
}

// slotTable holds, by house and digit, which of the house's cells can take the digit.
type slotTable [sudoku.HouseCount][sudoku.MaxSize]indexSet

func newSlotTable(b *Board) *slotTable {
	var table slotTable
	for _, h := range b.shape.Houses() {
		for i, c := range b.shape.CellsOf(h) {
			for d := range b.Candidates[c].All() {
				table[h][d-1] |= 1 << i
			}
		}
	}
	return &table
}

// cellsIn returns those of a house's cells that the set numbers.
func (s indexSet) cellsIn(house []sudoku.Cell) sudoku.Cells {
	var cells sudoku.Cells
	for i, c := range house {
		if s.has(i) {
			cells = cells.With(c)
		}
	}
	return cells
}
