package technique

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var subsetFamily = family(subsets,
	Technique{
		Name: "naked-pair", Title: "Naked pair", Rating: 3.0, Find: nakedSubset(2),
		Aliases: []string{"locked pair", "obvious pair", "naked twins"},
	},
	Technique{
		Name: "hidden-pair", Title: "Hidden pair", Rating: 3.4, Direct: 2.0, Find: hiddenSubset(2),
		Aliases: []string{"hidden twins"},
	},
	Technique{
		Name: "naked-triple", Title: "Naked triple", Rating: 3.6, Find: nakedSubset(3),
		Aliases: []string{"locked triple", "obvious triple", "naked triplet"},
	},
	Technique{
		Name: "hidden-triple", Title: "Hidden triple", Rating: 4.0, Direct: 2.5, Find: hiddenSubset(3),
		Aliases: []string{"hidden triplet"},
	},
	Technique{Name: "naked-quad", Title: "Naked quad", Aliases: []string{"naked quadruple"}, Rating: 5.0, Find: nakedSubset(4)},
	Technique{Name: "hidden-quad", Title: "Hidden quad", Aliases: []string{"hidden quadruple"}, Rating: 5.4, Find: hiddenSubset(4)},
)

const largestSubset = 4

// When n cells of a house have only n candidates between them, they use those
// digits up, so no other cell of the house can hold one.
func nakedSubset(n int) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			for _, h := range b.shape.BoxesThenLines() {
				var candidates [sudoku.MaxSize]indexSet
				for i, c := range b.shape.CellsOf(h) {
					candidates[i] = indexSet(b.Candidates[c])
				}
				for _, set := range b.space().nakedSets[n][h].lockedSets(&candidates, n) {
					cells := set.items.cellsIn(b.shape.CellsOf(h))
					if found, ok := b.nakedSubsetIn(h, cells, sudoku.Digits(set.slots)); ok && !yield(found) {
						return
					}
				}
			}
		}
	}
}

func (b *Board) nakedSubsetIn(h sudoku.House, cells sudoku.Cells, digits sudoku.Digits) (Deduction, bool) {
	// Cells that share a box and a line act on both, and are reported from the box.
	if box := b.shape.BoxOf(cells.First()); h != box && cells.Within(b.shape.In(box)) {
		return Deduction{}, false
	}
	lost := b.marks(b.shape.CommonPeers(cells).And(b.empty), digits)
	if lost == nil {
		return Deduction{}, false
	}
	return Deduction{Eliminate: lost, explain: func() (trace.Evidence, string) {
		var houses []sudoku.House
		for _, shared := range b.shape.HousesOf(cells.First()) {
			if cells.Within(b.shape.In(shared)) && b.digitsOf(b.shape.In(shared).Minus(cells))&digits != 0 {
				houses = append(houses, shared)
			}
		}
		size := prose.Count(cells.Len())
		return trace.Evidence{Houses: houses, Groups: []trace.Group{{Role: trace.Pattern, Marks: b.marks(cells, digits)}}},
			fmt.Sprintf("%s can only hold %s. These %s cells use up the %s digits, so no other cell of %s can have them: %s.",
				prose.And(cells.All()), prose.And(digits.All()), size, size, prose.Or(slices.Values(houses)), briefly(lost))
	}}, true
}

// briefly lists what is ruled out, or counts it when the list would bury the reason.
func briefly(lost []sudoku.Mark) string {
	if listed := prose.Eliminated(lost); len(listed) <= 130 {
		return listed
	}
	return fmt.Sprintf("%s candidates go", prose.Count(len(lost)))
}

// When n digits have only n places in a house between them, they fill those
// cells, so the cells can hold nothing else.
func hiddenSubset(n int) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			table := once(b, newSlotTable)
			for _, h := range b.shape.BoxesThenLines() {
				for _, set := range b.space().hiddenSets[n][h].lockedSets(&table[h], n) {
					cells, digits := set.slots.cellsIn(b.shape.CellsOf(h)), sudoku.Digits(set.items)
					lost := b.marks(cells, b.shape.Digits()&^digits)
					if lost == nil {
						continue
					}
					if !yield(Deduction{Eliminate: lost, base: h, explain: func() (trace.Evidence, string) {
						return trace.Evidence{Houses: []sudoku.House{h}, Groups: []trace.Group{{Role: trace.Pattern, Marks: b.marks(cells, digits)}}},
							fmt.Sprintf("In %s, the digits %s can only go in %s. They fill these %s cells and leave no room for any other: %s.",
								h, prose.And(digits.All()), prose.And(cells.All()), prose.Count(n), briefly(lost))
					}}) {
						return
					}
				}
			}
		}
	}
}
