package technique

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

func init() {
	register("fish",
		Technique{Name: "x-wing", Title: "X-Wing", Rating: 3.2, Find: basicFish(2)},
		Technique{Name: "swordfish", Title: "Swordfish", Rating: 3.8, Find: basicFish(3)},
		Technique{Name: "jellyfish", Title: "Jellyfish", Rating: 5.2, Find: basicFish(4)},
	)
}

// fish is some parallel lines, the base, and the lines across them, the cover,
// in which the base has its places for one digit.
type fish struct {
	digit       sudoku.Digit
	base, cover fishLines
}

// fishLines is some of the rows, or some of the columns.
type fishLines struct {
	among  []sudoku.House
	chosen nine
}

func (l fishLines) houses() []sudoku.House {
	return slices.DeleteFunc(slices.Clone(l.among), func(h sudoku.House) bool { return !l.chosen.has(h.Number() - 1) })
}

func (l fishLines) cells() sudoku.Cells {
	var cells sudoku.Cells
	for n := range sudoku.Digits(l.chosen).All() {
		cells = cells.Or(sudoku.In(l.among[n-1]))
	}
	return cells
}

func (l fishLines) shape() string { return l.among[0].Shape() }

// String names the lines, as in "rows 1, 4 and 7".
func (l fishLines) String() string {
	return l.shape() + "s " + prose.And(sudoku.Digits(l.chosen).All())
}

// barrenWaters holds, by a fish's size, its extra cover lines and its digit, the
// places among which none was last found. A step leaves most digits' places alone.
type barrenWaters [5][2][10]sudoku.Cells

// allFish yields every base of n lines whose cover has from least to most lines.
// Its caller sets *caught when one is of use, or the digit's places count as barren.
func allFish(b *Board, n, least, most int, caught *bool) iter.Seq[fish] {
	return func(yield func(fish) bool) {
		table, barren := once(b, newSlotTable), &b.space().barren[n][least-n]
		for d := range sudoku.AllDigits.All() {
			if barren[d] == b.places[d] {
				continue
			}
			*caught = false
			for _, axes := range [][2][]sudoku.House{{sudoku.Rows, sudoku.Cols}, {sudoku.Cols, sudoku.Rows}} {
				var places [9]nine
				for i, line := range axes[0] {
					places[i] = table[line][d-1]
				}
				for _, set := range lockedSets(&places, n, least, most) {
					if !yield(fish{d, fishLines{axes[0], set.items}, fishLines{axes[1], set.slots}}) {
						return
					}
				}
			}
			if !*caught {
				barren[d] = b.places[d]
			}
		}
	}
}

// When a digit's places in n rows all lie in n columns, each row puts the digit
// in a different one of them. That is every copy those columns may have, so the
// rest of their cells cannot hold it. Rows and columns can swap parts.
func basicFish(n int) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			var caught bool
			for f := range allFish(b, n, n, n, &caught) {
				body := b.places[f.digit].And(f.base.cells())
				losers := b.places[f.digit].And(f.cover.cells()).Minus(body)
				if losers.Empty() {
					continue
				}
				caught = true
				lost := losers.Marks(f.digit)
				if !yield(Deduction{
					Eliminate: lost,
					Evidence:  f.evidence(body),
					Text: fmt.Sprintf("In %s, the digit %d can only go in %s. Each of these %ss needs its %d, and no two can use the same %s, so those %[6]ss have no %[5]d to spare: %[7]s.",
						f.base, f.digit, f.cover, f.base.shape(), f.digit, f.cover.shape(), briefly(lost)),
				}) {
					return
				}
			}
		}
	}
}

func (f fish) evidence(body sudoku.Cells) trace.Evidence {
	return trace.Evidence{
		Houses: f.base.houses(), Covers: f.cover.houses(),
		Groups: []trace.Group{{Role: trace.Pattern, Marks: body.Marks(f.digit)}},
	}
}
