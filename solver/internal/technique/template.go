package technique

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// layouts sums up a digit's templates: the ways to put it once in every row,
// column and box, using only its candidates and the copies already placed.
type layouts struct {
	digit       sudoku.Digit
	count       int
	some, every sudoku.Cells // the empty cells that some template uses, and that every one does
	first       [letteredLayouts]sudoku.Cells
}

// letteredLayouts is the most templates that a picture can tell apart.
const letteredLayouts = 4

// The solution uses one of a digit's templates. So a cell that is in none of
// them cannot hold the digit, and a cell that is in all of them must.
func templates(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		var all []layouts
		for d := range sudoku.AllDigits.All() {
			if l := b.layoutsOf(d); l.count > 0 {
				all = append(all, l)
			}
		}
		slices.SortStableFunc(all, func(x, y layouts) int { return cmp.Compare(x.count, y.count) })
		for _, l := range all {
			if unused := b.places[l.digit].Minus(l.some); !unused.Empty() && !yield(l.eliminating(unused)) {
				return
			}
			if !l.every.Empty() && !yield(l.placing()) {
				return
			}
		}
	}
}

func (b *Board) layoutsOf(d sudoku.Digit) layouts {
	var rows []sudoku.Cells // the rows that still need the digit
	for _, row := range sudoku.Shape9.Rows() {
		if _, placed := sudoku.Holder(&b.Grid, row, d); !placed {
			rows = append(rows, sudoku.Shape9.In(row))
		}
	}
	l := layouts{digit: d, every: b.places[d]}
	l.extend(rows, b.places[d], sudoku.Cells{})
	return l
}

func (l *layouts) extend(rows []sudoku.Cells, free, taken sudoku.Cells) {
	if len(rows) == 0 {
		if l.count < letteredLayouts {
			l.first[l.count] = taken
		}
		l.count++
		l.some, l.every = l.some.Or(taken), l.every.And(taken)
		return
	}
	for c := range free.And(rows[0]).All() {
		l.extend(rows[1:], free.Minus(sudoku.Shape9.Peers(c)), taken.With(c))
	}
}

func (l layouts) eliminating(unused sudoku.Cells) Deduction {
	lost := unused.Marks(l.digit)
	return Deduction{Eliminate: lost, Size: l.some.Len(), explain: func() (trace.Evidence, string) {
		return l.explain(fmt.Sprintf("%s the marked cells, so %s.", prose.Plural(l.count, "It uses just", "Between them they use just"), prose.Eliminated(lost)))
	}}
}

func (l layouts) placing() Deduction {
	return Deduction{Place: l.every.Marks(l.digit), Size: l.some.Len(), explain: func() (trace.Evidence, string) {
		return l.explain(fmt.Sprintf("%s %s, so %s goes there.", prose.Plural(l.count, "It uses", "Every one uses"), prose.And(l.every.All()), l.digit))
	}}
}

func (l layouts) explain(conclusion string) (trace.Evidence, string) {
	groups := []trace.Group{{Role: trace.Pattern, Marks: l.some.Marks(l.digit)}}
	ways, lettered := prose.Plural(l.count, "is only one way", "are "+prose.Count(l.count)+" ways"), ""
	if l.count > 1 && l.count <= letteredLayouts {
		groups = nil
		for _, cells := range l.first[:l.count] {
			groups = append(groups, trace.Group{Role: trace.Set, Marks: cells.Marks(l.digit)})
		}
		lettered = ": " + prose.And(strings.SplitSeq("ABCD"[:l.count], ""))
	}
	return trace.Evidence{Groups: groups},
		fmt.Sprintf("Look at the %ss alone. There %s to place the rest of them so that every row, column and box has exactly one%s. %s",
			l.digit, ways, lettered, conclusion)
}
