package technique

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var fishFamily = family("fish",
	Technique{Name: "x-wing", Title: "X-Wing", Rating: 3.2, Find: basicFish(2)},
	Technique{Name: "swordfish", Title: "Swordfish", Rating: 3.8, Find: basicFish(3)},
	Technique{Name: "jellyfish", Title: "Jellyfish", Rating: 5.2, Find: basicFish(4)},
)

// fish is some parallel lines, the base, and the lines across them, the cover,
// in which the base has its places for one digit.
type fish struct {
	digit       sudoku.Digit
	base, cover fishLines
}

// fishLines is some of the rows, or some of the columns.
type fishLines struct {
	among  []sudoku.House
	chosen indexSet
}

func (l fishLines) houses() []sudoku.House {
	return slices.DeleteFunc(slices.Clone(l.among), func(h sudoku.House) bool { return !l.chosen.has(h.Number() - 1) })
}

func (l fishLines) cells() sudoku.Cells {
	var cells sudoku.Cells
	for n := range sudoku.Digits(l.chosen).All() {
		cells = cells.Or(sudoku.Shape9.In(l.among[n-1]))
	}
	return cells
}

func (l fishLines) kind() string { return l.among[0].Shape() }

// String names the lines, as in "rows 1, 4 and 7".
func (l fishLines) String() string {
	return l.kind() + "s " + prose.And(sudoku.Digits(l.chosen).All())
}

// fishless holds, by a fish's size, its extra cover lines and its digit, the
// places among which none was last found. A step leaves most digits' places alone.
type fishless [largestFish + 1][2][digitSlots]sudoku.Cells

const largestFish = 4

// findFish tries every base of n lines whose cover has from least to most lines,
// and yields what deduce makes of each.
func findFish(b *Board, n, least, most int, deduce func(fish) []Deduction) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		table, tried := once(b, newSlotTable), &b.space().fishless[n][least-n]
		for d := range b.looseDigits().All() {
			if tried[d] == b.places[d] {
				continue
			}
			found := 0
			for f := range table.allFish(d, n, least, most) {
				for _, deduction := range deduce(f) {
					if !yield(deduction) {
						return
					}
					found++
				}
			}
			if found == 0 {
				tried[d] = b.places[d]
			}
		}
	}
}

// allFish yields one digit's fish, those based on rows first.
func (table *slotTable) allFish(d sudoku.Digit, n, least, most int) iter.Seq[fish] {
	return func(yield func(fish) bool) {
		for _, axes := range [][2][]sudoku.House{{sudoku.Shape9.Rows(), sudoku.Shape9.Cols()}, {sudoku.Shape9.Cols(), sudoku.Shape9.Rows()}} {
			bases, covers := axes[0], axes[1]
			var places [sudoku.MaxSize]indexSet
			for i, line := range bases {
				places[i] = table[line][d-1]
			}
			for _, set := range lockedSets(&places, n, least, most) {
				if !yield(fish{d, fishLines{bases, set.items}, fishLines{covers, set.slots}}) {
					return
				}
			}
		}
	}
}

// When a digit's places in n rows all lie in n columns, each row puts the digit
// in a different one of them. That is every copy those columns may have, so the
// rest of their cells cannot hold it. Rows and columns can swap parts.
func basicFish(n int) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] { return findFish(b, n, n, n, b.basicFishOf) }
}

func (b *Board) basicFishOf(f fish) []Deduction {
	body := b.places[f.digit].And(f.base.cells())
	losers := b.places[f.digit].And(f.cover.cells()).Minus(body)
	if losers.Empty() {
		return nil
	}
	lost := losers.Marks(f.digit)
	return []Deduction{{Eliminate: lost, explain: func() (trace.Evidence, string) {
		return f.evidence(body), fmt.Sprintf("In %s, the digit %d can only go in %s. Each of these %ss needs its %d, and no two can use the same %s, so those %[6]ss have no %[5]d to spare: %[7]s.",
			f.base, f.digit, f.cover, f.base.kind(), f.digit, f.cover.kind(), briefly(lost))
	}}}
}

func (f fish) evidence(body sudoku.Cells) trace.Evidence {
	return trace.Evidence{
		Houses: f.base.houses(), Covers: f.cover.houses(),
		Groups: []trace.Group{{Role: trace.Pattern, Marks: body.Marks(f.digit)}},
	}
}
