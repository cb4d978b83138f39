package technique

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Of a digit's two places in a house, or a cell's two candidates, exactly one is
// true. Give them opposite colours, and carry on along every such link: one
// colour is then true throughout, and the other false.
var colouringFamily = family("colouring",
	Technique{
		Name: "simple-colouring", Title: "Simple colouring", Rating: 6.3, Find: simpleColouring,
		Aliases: []string{"simple-coloring", "simple-colours", "simple-colors", "singles-chain", "colour-trap", "colour-wrap"},
	},
	Technique{
		Name: "multi-colouring", Title: "Multi-colouring", Rating: 6.4, Find: multiColouring,
		Aliases: []string{"multi-coloring", "multi-colours", "multi-colors", "colour-wing"},
	},
	// Tried just before the AIC, so that it wins when their ratings are equal.
	Technique{Name: "medusa", Title: "3D Medusa", Aliases: []string{"3d-medusa"}, Rating: aicRating - 0.1, Find: medusas},
)

// conclusions yields what the cluster shows on its own.
func (k *cluster) conclusions(yield func(Deduction) bool) {
	for _, rule := range []func(*cluster) (Deduction, bool){colourWrap, colourEmptiesCell, colourTrap} {
		if d, ok := rule(k); ok && !yield(d) {
			return
		}
	}
}

// simpleColouring follows one digit, the smallest cluster first.
func simpleColouring(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		for _, k := range b.links(houseLink).clusters() {
			for d := range k.conclusions {
				if !yield(d) {
					return
				}
			}
		}
	}
}

// A 3D Medusa also changes digit, in cells that have two candidates. It is rated
// as the chain that its links make, and the lowest rating comes first.
func medusas(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		var all []Deduction
		for _, k := range b.links(plainLinks).clusters() {
			if k.kinds&cellLink == 0 {
				continue
			}
			for d := range k.conclusions {
				d.Rating = withLengthBonus(aicRating, d.Size)
				all = append(all, d)
			}
		}
		slices.SortStableFunc(all, func(x, y Deduction) int { return cmp.Compare(x.Rating, y.Rating) })
		slices.Values(all)(yield)
	}
}

func (k *cluster) opening() string {
	if k.kinds == houseLink {
		return fmt.Sprintf("Where a house has two places for %d, they get opposite colours, so one colour is all %[1]ds and the other has none.", k.digit())
	}
	return "A cell's two candidates, or a digit's two places in a house, get opposite colours, so one colour is all true and the other all false."
}

// deduction rules out some candidates by the cluster and some weak links. Its
// size is the coloured candidates that the picture connects.
func (k *cluster) deduction(out candidateSet, weak []clash, explain explanation) Deduction {
	lost := out.marks()
	return Deduction{Eliminate: lost, Size: len(k.drawn(weak)) + 1, explain: func() (trace.Evidence, string) { return explain(lost) }}
}

// falseColour concludes that a colour of the first cluster is false.
func falseColour(colour int, why string, out []sudoku.Mark) string {
	lost := prose.Eliminated(out)
	if len(why)+len(lost) > 300 {
		lost = fmt.Sprintf("all %s of its candidates go", prose.Count(len(out)))
	}
	return fmt.Sprintf("%s So colour %c is false: %s.", why, colourName(0, colour), lost)
}

// A colour that clashes with itself is the false one.
func colourWrap(k *cluster) (Deduction, bool) {
	for colour := range 2 {
		twice := k.colour[colour].and(k.clashes[colour])
		if twice.empty() {
			continue
		}
		one := twice.firstClaim()
		other := k.witness(colour, one)
		weak := []clash{{one, other}}
		return k.deduction(k.colour[colour], weak, func(lost []sudoku.Mark) (trace.Evidence, string) {
			why := fmt.Sprintf("Colour %c would put both %d and %d in %s.", colourName(0, colour), one.digit, other.digit, one.cells.First())
			e := colourEvidence("wrap", weak, k)
			if both := one.cells.Or(other.cells); one.digit == other.digit {
				h, _ := houseOver(both)
				why = fmt.Sprintf("Colour %c would put %d twice in %s, at %s.", colourName(0, colour), one.digit, h, prose.And(both.All()))
				e.Houses = []sudoku.House{h}
			}
			return e, falseColour(colour, k.opening()+" "+why, lost)
		}), true
	}
	return Deduction{}, false
}

// A colour that would leave a cell with no candidate is the false one.
func colourEmptiesCell(k *cluster) (Deduction, bool) {
	if k.kinds == houseLink {
		return Deduction{}, false
	}
	b := k.g.b
	for colour := range 2 {
		var hit, spared sudoku.Cells
		for d, cells := range k.clashes[colour] {
			hit, spared = hit.Or(cells), spared.Or(b.places[d].Minus(cells)).Or(k.colour[colour][d])
		}
		emptied := hit.Minus(spared)
		if emptied.Empty() {
			continue
		}
		cell := emptied.First()
		var weak []clash
		for d := range b.Candidates[cell].All() {
			weak = append(weak, clash{k.witness(colour, claimAt(cell, d)), claimAt(cell, d)})
		}
		return k.deduction(k.colour[colour], weak, func(lost []sudoku.Mark) (trace.Evidence, string) {
			e := colourEvidence("emptied cell", weak, k)
			e.Groups = append(e.Groups, trace.Group{Role: trace.Contradiction, Marks: []sudoku.Mark{cell.Mark(0)}})
			why := fmt.Sprintf("Colour %c would rule out every candidate of %s.", colourName(0, colour), cell)
			return e, falseColour(colour, k.opening()+" "+why, lost)
		}), true
	}
	return Deduction{}, false
}

// An uncoloured candidate that clashes with both colours is false whichever is true.
func colourTrap(k *cluster) (Deduction, bool) {
	out := k.clashes[0].and(k.clashes[1])
	for d := range out {
		out[d] = out[d].Minus(k.colour[0][d]).Minus(k.colour[1][d])
	}
	if out.empty() {
		return Deduction{}, false
	}
	example := out.firstClaim()
	a, b := k.witness(0, example), k.witness(1, example)
	weak := []clash{{a, example}, {b, example}}
	return k.deduction(out, weak, func(lost []sudoku.Mark) (trace.Evidence, string) {
		text := fmt.Sprintf("%s If colour A is true, %s; if B is, %s. Both rule out the %d of %s",
			k.opening(), a.asTrue(), b.asTrue(), example.digit, example.cells.First())
		switch listed := prose.Eliminated(lost); {
		case len(lost) == 1:
			text += "."
		case len(text)+len(listed) < 310:
			text += ". All that clash with both colours go: " + listed + "."
		default:
			text += fmt.Sprintf(". In all, %s candidates clash with both colours, and go.", prose.Count(len(lost)))
		}
		return colourEvidence("trap", weak, k), text
	}), true
}
