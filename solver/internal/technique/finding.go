package technique

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// finding is an instance that may turn out to add nothing. Some searches see
// thousands, of which only a few are worth showing.
type finding struct {
	rating    float64 // 0 means the technique's own
	size      int     // orders the findings of one rating
	cells     int     // the Size of its [Deduction]
	disguised bool
	strikes   candidateSet // what it eliminates
	explain   explanation
}

// explanation builds the evidence and the sentence for some eliminations.
type explanation func(eliminated []sudoku.Mark) (trace.Evidence, string)

// findings collects what a search sees.
type findings []*finding

// add keeps a finding if it eliminates anything.
func (all *findings) add(f finding) {
	if !f.strikes.empty() {
		kept := f
		*all = append(*all, &kept)
	}
}

// smallestOfEach makes a finder of a search. It yields the easiest finding
// first, and after that only those that eliminate something new.
func smallestOfEach(search func(*Board) findings) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		return func(yield func(Deduction) bool) {
			all := search(b)
			slices.SortStableFunc(all, func(x, y *finding) int {
				return cmp.Or(cmp.Compare(x.rating, y.rating), cmp.Compare(x.size, y.size))
			})
			var shown candidateSet
			for _, f := range all {
				if !shown.absorb(&f.strikes) {
					continue
				}
				lost := f.strikes.marksByCell()
				d := Deduction{Eliminate: lost, Rating: f.rating, Size: f.cells, Disguised: f.disguised}
				d.explain = func() (trace.Evidence, string) { return f.explain(lost) }
				if !yield(d) {
					return
				}
			}
		}
	}
}
