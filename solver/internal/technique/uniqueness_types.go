package technique

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Some corner of a rectangle must escape the pair. The six types are six ways
// to turn that into an elimination.
func uniqueRectangles(b *Board) (all findings) {
	for _, r := range once(b, rectangles) {
		if r.roof.Empty() {
			continue
		}
		if r.roof.Len() == 1 {
			all.add(r.loneRoof())
			continue
		}
		extras := b.digitsOf(r.roof) &^ r.pair
		if extras.Len() == 1 {
			all.add(r.oneExtra(extras.First()))
		}
		if r.roof.Len() > 2 {
			continue
		}
		shared := housesHolding(r.roof)
		for _, h := range shared {
			r.extrasInSubset(&all, h, extras)
			r.lockedInRoof(&all, h)
		}
		if len(shared) == 0 {
			first, last := r.corners[0], r.corners[3]
			r.lockedInLines(&all, sudoku.Row(first.Row()), sudoku.Row(last.Row()))
			r.lockedInLines(&all, sudoku.Col(first.Col()), sudoku.Col(last.Col()))
		}
	}
	return all
}

// Type 1: only one corner can escape, so it does.
func (r rectangle) loneRoof() finding {
	f := finding{rating: 4.5, size: 1, explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		return r.explained(trace.Evidence{Variant: "type 1"},
			fmt.Sprintf("Only %s has any other candidate, so it must avoid both digits", r.roof.First()), eliminated)
	}}
	for d := range r.pair.All() {
		f.strikes[d] = r.roof.And(r.board.places[d])
	}
	return f
}

// Types 2 and 5: z is the only way out, so one of the roof's cells is z. In
// type 2 the roof is one side of the rectangle.
func (r rectangle) oneExtra(z sudoku.Digit) finding {
	f := finding{rating: 4.5, size: 2, strikes: candidatesOf(z, r.board.seeingAll(r.roof, z))}
	if len(housesHolding(r.roof)) == 0 {
		f.rating, f.size = 4.6, 5
	}
	variant := fmt.Sprint("type ", f.size)
	f.explain = func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		return r.explained(trace.Evidence{Variant: variant, Groups: []trace.Group{{Role: trace.Pincer, Marks: r.roof.Marks(z)}}},
			fmt.Sprintf("Their only other candidate is %s, so %s must be %[1]s, and a cell that sees each of those cannot be", z, prose.Or(r.roof.All())), eliminated)
	}
	return f
}

// Type 3: one of the roof's two cells takes an extra digit, so together they act
// as one cell with the extras, which can be part of a naked subset.
func (r rectangle) extrasInSubset(all *findings, h sudoku.House, extras sudoku.Digits) {
	b := r.board
	b.eachSubset(b.empty.And(sudoku.Shape9.In(h)).Minus(r.roof), func(partners sudoku.Cells, digits sudoku.Digits) {
		digits |= extras
		if digits.Len() != partners.Len()+1 {
			return
		}
		f := finding{rating: plusTenths(4.5, min(partners.Len(), 3)), size: 2 + partners.Len()}
		for d := range digits.All() {
			f.strikes[d] = b.seeingAll(partners.Or(r.roof), d)
		}
		f.explain = func(eliminated []sudoku.Mark) (trace.Evidence, string) {
			where := h.String()
			if slices.ContainsFunc(eliminated, func(m sudoku.Mark) bool { return !sudoku.Shape9.In(h).Has(m.Cell()) }) {
				where += ", and in any other house that has all their places for a digit"
			}
			return r.explained(trace.Evidence{Variant: "type 3", Houses: []sudoku.House{h}, Groups: []trace.Group{
				{Role: trace.Pincer, Marks: b.marks(r.roof, extras)}, b.group(trace.Pivot, partners),
			}}, fmt.Sprintf("So %s must be %s. That cell and %s then use up %s in %s",
				prose.Or(r.roof.All()), prose.Or(extras.All()), prose.And(partners.All()), prose.And(digits.All()), where), eliminated)
		}
		all.add(f)
	})
}

// Type 4: one of the roof's two cells must be x, so the other cannot be y.
func (r rectangle) lockedInRoof(all *findings, h sudoku.House) {
	for x := range r.pair.All() {
		if !r.confines(h, x) {
			continue
		}
		y := r.pair.Without(x).First()
		all.add(finding{rating: 4.5, size: 4, strikes: candidatesOf(y, r.roof.And(r.board.places[y])),
			explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
				return r.explained(r.confinement("type 4", x, h), fmt.Sprintf("In %s, the digit %s must go in %s. If the other of those cells were %s, all four corners would have only those two digits",
					h, x, prose.Or(r.roof.All()), y), eliminated)
			}})
	}
}

// Type 6: the roof is a diagonal, and two parallel lines confine x to the
// corners. An x on the roof puts x on the rest of it, and y on the other diagonal.
func (r rectangle) lockedInLines(all *findings, one, other sudoku.House) {
	for x := range r.pair.All() {
		if !r.confines(one, x) || !r.confines(other, x) {
			continue
		}
		all.add(finding{rating: 4.6, size: 6, strikes: candidatesOf(x, r.roof.And(r.board.places[x])),
			explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
				return r.explained(r.confinement("type 6", x, one, other), fmt.Sprintf("In %s and %s, the digit %s can only go on these corners, so it takes one diagonal. On %s it would leave %s for the other two, and all four would have only those two digits",
					one, other, x, prose.And(r.roof.All()), r.pair.Without(x)), eliminated)
			}})
	}
}
