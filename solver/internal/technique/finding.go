package technique

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// strikes is a set of candidates to eliminate: by digit, the cells that lose it.
type strikes [digitSlots]sudoku.Cells

// strike returns the candidates d in some cells.
func strike(d sudoku.Digit, cells sudoku.Cells) (s strikes) {
	s[d] = cells
	return s
}

// absorb adds other strikes, and reports whether any of them was new.
func (s *strikes) absorb(other *strikes) (grew bool) {
	for d, cells := range other {
		grew = grew || !cells.Within(s[d])
		s[d] = s[d].Or(cells)
	}
	return grew
}

func (s *strikes) marks() []sudoku.Mark {
	var marks []sudoku.Mark
	for d := range sudoku.AllDigits.All() {
		marks = append(marks, s[d].Marks(d)...)
	}
	slices.SortStableFunc(marks, func(x, y sudoku.Mark) int { return cmp.Compare(x.Cell(), y.Cell()) })
	return marks
}

// finding is an instance that may turn out to add nothing. Some searches see
// thousands, of which only a few are worth showing.
type finding struct {
	rating    float64 // 0 means the technique's own
	size      int     // orders the findings of one rating
	cells     int     // the Size of its [Deduction]
	disguised bool
	strikes   strikes
	explain   explanation
}

// explanation builds the evidence and the sentence for some eliminations.
type explanation func(eliminated []sudoku.Mark) (trace.Evidence, string)

// findings collects what a search sees.
type findings []*finding

// add keeps a finding if it eliminates anything.
func (all *findings) add(f finding) {
	if f.strikes != (strikes{}) {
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
			var shown strikes
			for _, f := range all {
				if !shown.absorb(&f.strikes) {
					continue
				}
				lost := f.strikes.marks()
				d := Deduction{Eliminate: lost, Rating: f.rating, Size: f.cells, Disguised: f.disguised}
				d.explain = func() (trace.Evidence, string) { return f.explain(lost) }
				if !yield(d) {
					return
				}
			}
		}
	}
}

// plusTenths raises a rating by whole tenths, without floating-point dust.
func plusTenths(rating float64, tenths int) float64 {
	return float64(int(rating*10+0.5)+tenths) / 10
}

// housesHolding returns the houses that hold all of some cells, lines first.
func housesHolding(cells sudoku.Cells) []sudoku.House {
	var houses []sudoku.House
	for _, h := range cells.First().Houses() {
		if cells.Within(sudoku.Shape9.In(h)) {
			houses = append(houses, h)
		}
	}
	return houses
}

// seeingAll returns the cells that have the candidate d and see every d among
// some other cells. If one of those others must be d, they all lose it.
func (b *Board) seeingAll(cells sudoku.Cells, d sudoku.Digit) sudoku.Cells {
	return sudoku.Shape9.CommonPeers(cells.And(b.places[d])).And(b.places[d])
}

// group returns every candidate of some cells, in a role.
func (b *Board) group(role trace.Role, cells sudoku.Cells) trace.Group {
	return trace.Group{Role: role, Marks: b.marks(cells, sudoku.AllDigits)}
}
