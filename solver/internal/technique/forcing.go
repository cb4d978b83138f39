package technique

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var lastResortFamily = family("last resort",
	Technique{
		Name: "template", Title: "Template", Rating: 7.6, Find: templates,
		Aliases: []string{"pattern overlay", "pom", "nishio"},
	},
	Technique{
		Name: "forcing-chain", Title: "Forcing chain", Rating: chainInference.rating(0), Find: forcing(chainInference),
		Aliases: []string{"cell forcing chain", "region forcing chain", "unit forcing chain", "digit forcing chain"},
	},
	Technique{
		Name: "forcing-net", Title: "Forcing net", Rating: singlesInference.rating(0), Find: forcing(singlesInference, lockedInference),
		Aliases: []string{"dynamic forcing chain", "net"},
	},
)

// inference is how much may be concluded from the candidates ruled out so far.
type inference int

const (
	chainInference   inference = iota // the other of two: each conclusion has one premise
	singlesInference                  // any naked or hidden single
	lockedInference                   // pointing and claiming too
)

// rating grows with the cells that a proof passes through: a tenth each time
// that their number grows by about a quarter.
func (i inference) rating(cells int) float64 {
	tenths, _ := slices.BinarySearch([]int{2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 28, 36}, cells)
	return plusTenths([]float64{8.1, 8.5, 8.9}[i], tenths)
}

// refuted is a candidate that leads to a contradiction.
type refuted struct {
	cell  sudoku.Cell
	digit sudoku.Digit
	size  int // the cells that the proof passes through
}

// A candidate that would leave a cell without a digit, or a digit without a place
// in a house, is false. Read backwards, the same links show that every candidate
// of that cell, or every place in that house, rules it out; so this one form
// covers the cell and house forcing chains too.
//
// forcing yields each such candidate once, by the plainest inference that will do.
func forcing(inferences ...inference) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			open := candidateSet(b.doubtful)
			for _, allowed := range inferences {
				t := &trial{board: b, allowed: allowed}
				// Most callers take only the shortest, which is much quicker to find alone.
				for _, shortestOnly := range []bool{true, false} {
					found := t.refutations(open, shortestOnly)
					if len(found) == 0 {
						break
					}
					for _, r := range found {
						open[r.digit] = open[r.digit].Without(r.cell)
						if !yield(b.refutation(r, allowed)) {
							return
						}
					}
				}
			}
		}
	}
}

func (b *Board) refutation(r refuted, allowed inference) Deduction {
	return Deduction{
		Eliminate: []sudoku.Mark{r.cell.Mark(r.digit)}, Rating: allowed.rating(r.size), Size: r.size,
		explain: func() (trace.Evidence, string) {
			t := &trial{board: b, allowed: allowed}
			t.suppose(r.cell, r.digit, noLimit)
			return t.explain()
		},
	}
}

// refutations tries each open candidate, and returns the false ones, shortest
// proof first.
func (t *trial) refutations(open candidateSet, shortestOnly bool) (found []refuted) {
	limit := noLimit
	for d := range sudoku.AllDigits.All() {
		for !open[d].Empty() {
			c := open[d].First()
			open[d] = open[d].Without(c)
			switch t.suppose(c, d, limit) {
			case contradicted:
				if shortestOnly {
					found, limit = found[:0], t.clash.size
				}
				found = append(found, refuted{c, d, t.clash.size})
			case harmless:
				// What a harmless candidate forces is harmless too.
				for other, cells := range t.filled {
					open[other] = open[other].Minus(cells)
				}
			case tooLong:
			}
		}
	}
	slices.SortStableFunc(found, func(x, y refuted) int { return cmp.Compare(x.size, y.size) })
	return found
}
