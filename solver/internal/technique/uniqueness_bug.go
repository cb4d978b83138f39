package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var bugFamily = family("uniqueness",
	Technique{
		Name: "bug-plus-one", Title: "BUG+1", Rating: 5.6, Find: bugPlusOne,
		Aliases: []string{"bug", "bivalue universal grave"},
	},
)

// Where every empty cell has two candidates and every candidate has two places
// in each house, taking the other candidate everywhere turns one solution into
// another. If a single extra candidate is all that prevents this, it is true.
func bugPlusOne(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		if !b.Unique {
			return
		}
		var odd sudoku.Cells
		for c := range b.empty.All() {
			if b.Candidates[c].Len() != 2 {
				odd = odd.With(c)
			}
		}
		if odd.Len() != 1 || b.digitsOf(odd).Len() != 3 {
			return
		}
		c := odd.First()
		for d := range b.Candidates[c].All() {
			if !b.graveWithout(c, d) {
				continue
			}
			row := sudoku.Row(c.Row())
			yield(Deduction{Place: odd.Marks(d), explain: func() (trace.Evidence, string) {
				evidence := trace.Evidence{Houses: []sudoku.House{row}, Groups: []trace.Group{
					b.group(trace.Pivot, odd), {Role: trace.Pattern, Marks: b.placesIn(row, d).Without(c).Marks(d)},
				}}
				return evidence, fmt.Sprintf("Every empty cell has two candidates except %s, where %s has a third place in %s. Without that %[2]s, each candidate would have exactly two places in its row, column and box, "+
					"and such a position never has exactly one solution. This puzzle does, so %[1]s is %[2]s.", c, d, row)
			}})
			return
		}
	}
}

// graveWithout reports whether, but for one candidate, every digit has two
// places or none in every house.
func (b *Board) graveWithout(c sudoku.Cell, extra sudoku.Digit) bool {
	for d := range sudoku.AllDigits.All() {
		for h := range sudoku.HouseCount {
			places := b.placesIn(h, d)
			if d == extra {
				places = places.Without(c)
			}
			if n := places.Len(); n != 0 && n != 2 {
				return false
			}
		}
	}
	return true
}
