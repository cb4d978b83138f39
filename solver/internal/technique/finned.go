package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var finnedFishFamily = family("finned fish",
	Technique{Name: "finned-x-wing", Title: "Finned X-Wing", Aliases: []string{"sashimi x-wing"}, Rating: 4.3, Find: finnedFish(2)},
	Technique{
		Name: "finned-swordfish", Title: "Finned swordfish", Rating: 5.5, Find: finnedFish(3),
		Aliases: []string{"sashimi swordfish"},
	},
	Technique{
		Name: "finned-jellyfish", Title: "Finned jellyfish", Rating: 5.9, Find: finnedFish(4),
		Aliases: []string{"sashimi jellyfish"},
	},
)

// boxSpans holds the three lines that run through each band, or each stack, of boxes.
var boxSpans = [...]indexSet{0b000_000_111, 0b000_111_000, 0b111_000_000}

// A fin is a place in the base that lies outside the cover. Either a fin holds
// the digit, or none does and the fish is true. A cell that the fish would rule
// out, and that sees every fin, loses the digit both ways.
func finnedFish(n int) func(*Board) iter.Seq[Deduction] {
	return func(b *Board) iter.Seq[Deduction] {
		table := once(b, newSlotTable)
		return findFish(b, n, n+1, n+2, func(wide fish) []Deduction { return b.splitOffFins(table, wide, n) })
	}
}

// splitOffFins tries each way to leave n lines of a wide cover, with the rest as fins.
func (b *Board) splitOffFins(table *slotTable, wide fish, n int) []Deduction {
	var deductions []Deduction
	for _, span := range boxSpans {
		// The fins share a box with the cells that they act on, so they
		// take some of its lines, and leave at least one to the cover.
		span &= wide.cover.chosen
		for fins := (span - 1) & span; fins != 0; fins = (fins - 1) & span {
			f := wide
			f.cover.chosen &^= fins
			if f.cover.chosen.len() != n || !table.finsShareBox(f, fins, span&^fins) {
				continue
			}
			if found, ok := b.finnedFishOf(f); ok {
				deductions = append(deductions, found)
			}
		}
	}
	return deductions
}

// finsShareBox reports whether the fins, which are on some lines, lie in one box
// with a place that is on the covered lines and outside the base.
func (table *slotTable) finsShareBox(f fish, finLines, covered indexSet) bool {
	crossing := func(lines indexSet) (base indexSet) {
		for n := range sudoku.Digits(lines).All() {
			base |= table[f.cover.among[n-1]][f.digit-1]
		}
		return base
	}
	finned := crossing(finLines) & f.base.chosen
	for _, span := range boxSpans {
		if finned&^span == 0 {
			return crossing(covered)&span&^f.base.chosen != 0
		}
	}
	return false
}

func (b *Board) finnedFishOf(f fish) (Deduction, bool) {
	d, cover := f.digit, f.cover.cells()
	inBase := b.places[d].And(f.base.cells())
	body, fins := inBase.And(cover), inBase.Minus(cover)
	losers := b.places[d].And(cover).Minus(body).And(sudoku.Shape9.CommonPeers(fins))
	if losers.Empty() {
		return Deduction{}, false
	}
	var variant string
	for _, line := range f.base.houses() {
		switch body.And(sudoku.Shape9.In(line)).Len() {
		case 0: // the line has only fins, which is claiming
			return Deduction{}, false
		case 1:
			variant = "sashimi"
		}
	}
	lost := losers.Marks(d)
	return Deduction{Eliminate: lost, explain: func() (trace.Evidence, string) {
		evidence := f.evidence(body)
		evidence.Variant = variant
		evidence.Groups = append(evidence.Groups, trace.Group{Role: trace.Fin, Marks: fins.Marks(d)})
		return evidence, fmt.Sprintf("In %s, the digit %d can only go in %s, or in the %s at %s. If %s fin is %d, the rest of box %d is not. Otherwise these %ss use up the %ds of those %ss. Either way, %s.",
			f.base, d, f.cover, prose.Plural(fins.Len(), "fin", "fins"), prose.And(fins.All()), prose.Plural(fins.Len(), "the", "a"),
			d, fins.First().Box(), f.base.kind(), d, f.cover.kind(), prose.Eliminated(lost))
	}}, true
}
