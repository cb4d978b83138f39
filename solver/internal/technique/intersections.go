package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var intersectionFamily = family(intersections,
	Technique{
		Name: "pointing", Title: "Pointing", Rating: 2.6, Find: pointing,
		Aliases: []string{"pointing pair", "pointing triple", "locked candidates type 1", "locked candidates 1"},
		Direct:  1.7,
	},
	Technique{
		Name: "claiming", Title: "Claiming", Rating: 2.8, Find: claiming,
		Aliases: []string{"box-line reduction", "locked candidates type 2", "locked candidates 2"},
		Direct:  1.9,
	},
)

// A digit whose places in a box all lie on one line must go on that line,
// so the rest of the line cannot hold it.
func pointing(b *Board) iter.Seq[Deduction] { return confined(b, b.shape.Boxes()) }

// The same, from the line's side.
func claiming(b *Board) iter.Seq[Deduction] { return confined(b, b.shape.Lines()) }

func confined(b *Board, bases []sudoku.House) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		loose := b.looseDigits()
		for _, base := range bases {
			for d := range loose.All() {
				places := b.placesIn(base, d)
				if n := places.Len(); n < 2 || n > 3 {
					continue
				}
				for _, cover := range b.shape.HousesOf(places.First()) {
					losers := b.placesIn(cover, d).Minus(places)
					if losers.Empty() || !places.Within(b.shape.In(cover)) {
						continue
					}
					if !yield(confinedTo(base, cover, d, places, losers.Marks(d))) {
						return
					}
				}
			}
		}
	}
}

func confinedTo(base, cover sudoku.House, d sudoku.Digit, places sudoku.Cells, lost []sudoku.Mark) Deduction {
	return Deduction{Eliminate: lost, base: base, explain: func() (trace.Evidence, string) {
		evidence := trace.Evidence{
			Houses: []sudoku.House{base}, Covers: []sudoku.House{cover},
			Groups: []trace.Group{{Role: trace.Pattern, Marks: places.Marks(d)}},
		}
		return evidence, fmt.Sprintf("In %s, the digit %d can only go in %s, which %s lie in %s. Whichever it is, that is the %d of %s too, so %s.",
			base, d, prose.Or(places.All()), prose.Plural(places.Len()-1, "both", "all"), cover, d, cover, prose.Eliminated(lost))
	}}
}
