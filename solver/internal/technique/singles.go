package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var singleFamily = family(Singles,
	Technique{
		Name: "full-house", Title: "Full house", Rating: 1.0, Find: fullHouse,
		Aliases: []string{"last digit", "last free cell", "open single"},
	},
	Technique{
		Name: "hidden-single", Title: "Hidden single", Rating: 1.2, Find: hiddenSingle,
		Aliases: []string{"pinned digit", "last remaining cell"},
	},
	Technique{
		Name: "naked-single", Title: "Naked single", Rating: 2.3, Find: nakedSingle,
		Aliases: []string{"sole candidate", "forced digit", "last possible number"},
	},
)

// hiddenSingleOnLine is the rating in a row or a column, which is harder to scan than a box.
const hiddenSingleOnLine = 1.5

// A house holds every digit, so its last empty cell takes the one it lacks.
func fullHouse(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		var reported sudoku.Cells
		for _, h := range b.shape.BoxesThenLines() {
			empty := b.empty.And(b.shape.In(h))
			if empty.Len() != 1 || empty.Within(reported) || b.digitsOf(empty).Len() != 1 {
				continue
			}
			c, d := empty.First(), b.digitsOf(empty).First()
			reported = reported.With(c)
			if !yield(Deduction{Place: empty.Marks(d), explain: func() (trace.Evidence, string) {
				return trace.Evidence{Houses: []sudoku.House{h}},
					fmt.Sprintf("%s has one empty cell left, and the only digit that it lacks is %d. So %s is %d.", prose.Capital(h.String()), d, c, d)
			}}) {
				return
			}
		}
	}
}

// A house holds every digit, so a digit with one place left in it goes there.
func hiddenSingle(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		var reported [digitSlots]sudoku.Cells
		for _, h := range b.shape.BoxesThenLines() {
			var once, twice sudoku.Digits
			for _, c := range b.shape.CellsOf(h) {
				once, twice = once|b.Candidates[c], twice|once&b.Candidates[c]
			}
			for d := range (once &^ twice).All() {
				places := b.placesIn(h, d)
				if places.Len() != 1 || places.Within(reported[d]) {
					continue
				}
				reported[d] = reported[d].Or(places)
				single := Deduction{Place: places.Marks(d)}
				single.explain = func() (trace.Evidence, string) { return b.explainHiddenSingle(h, places.First(), d) }
				if !h.IsBox() {
					single.Rating = hiddenSingleOnLine
				}
				if !yield(single) {
					return
				}
			}
		}
	}
}

func (b *Board) explainHiddenSingle(h sudoku.House, c sudoku.Cell, d sudoku.Digit) (trace.Evidence, string) {
	others := b.empty.And(b.shape.In(h)).Without(c)
	sights, sources := sight.OfDigit(&b.Grid, d, others)
	unseen := others.Minus(sight.Seen(b.shape, sources))
	var why string
	switch {
	case others.Empty():
		why = "every other cell is filled"
	case unseen.Empty():
		why = sight.RuleOut(d, sources) + prose.Plural(others.Len(), " its other empty cell", " its other empty cells")
	case sources.Empty():
		why = fmt.Sprintf("%d is no longer a candidate in any other cell there", d)
	default:
		why = fmt.Sprintf("%s %s of its cells, and the rest have already lost that candidate", sight.RuleOut(d, sources), prose.Count(len(sights)))
	}
	return trace.Evidence{Houses: []sudoku.House{h}, Sights: sights},
		fmt.Sprintf("%s needs its %d, and only %s can take it: %s. So %s is %d.", prose.Capital(h.String()), d, c, why, c, d)
}

// A cell holds some digit, so a cell with one candidate left takes it.
func nakedSingle(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		for c := range b.empty.All() {
			if b.Candidates[c].Len() != 1 {
				continue
			}
			single := Deduction{Place: []sudoku.Mark{c.Mark(b.Candidates[c].First())}}
			single.explain = func() (trace.Evidence, string) { return b.explainNakedSingle(c) }
			if !yield(single) {
				return
			}
		}
	}
}

func (b *Board) explainNakedSingle(c sudoku.Cell) (trace.Evidence, string) {
	d, houses := b.Candidates[c].First(), b.shape.HousesOf(c)
	sights, seen := sight.OfCell(&b.Grid, c)
	others := prose.Count(b.shape.Size() - 1)
	var why string
	switch lost := b.shape.Digits().Without(d) &^ seen; {
	case lost == 0:
		why = "its row, column and box already hold the other " + others + " digits"
	case seen == 0:
		why = "the other " + others + " were ruled out earlier"
	default:
		why = fmt.Sprintf("its row, column and box already hold %s, and %s %s ruled out earlier",
			prose.And(seen.All()), prose.And(lost.All()), prose.Plural(lost.Len(), "was", "were"))
	}
	return trace.Evidence{Houses: houses[:], Sights: sights}, fmt.Sprintf("%s has only one candidate left: %s. So %s is %d.", c, why, c, d)
}
