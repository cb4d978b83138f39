package technique

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

var bentWingFamily = family("wings",
	Technique{Name: "xyz-wing", Title: "XYZ-Wing", Aliases: []string{"bent triple"}, Rating: 4.4, Find: smallestOfEach(xyzWings)},
	Technique{Name: "wxyz-wing", Title: "WXYZ-Wing", Aliases: []string{"bent quad"}, Rating: 5.5, Find: smallestOfEach(wxyzWings)},
)

// A pivot that is x, y or z sees one pincer that is x or z and another that is
// y or z. Whichever digit the pivot takes, one of the three cells is z.
func xyzWings(b *Board) (all findings) {
	for pivot := range b.empty.All() {
		digits := b.Candidates[pivot]
		if digits.Len() != 3 {
			continue
		}
		var pincers sudoku.Cells
		for c := range sudoku.Shape9.Peers(pivot).And(b.empty).All() {
			if b.Candidates[c].Len() == 2 && b.Candidates[c]&^digits == 0 {
				pincers = pincers.With(c)
			}
		}
		for first := range pincers.All() {
			pincers = pincers.Without(first)
			for second := range pincers.Minus(sudoku.Shape9.Peers(first)).All() {
				if b.Candidates[first] != b.Candidates[second] {
					all.add(b.xyzWing(pivot, first, second))
				}
			}
		}
	}
	return all
}

func (b *Board) xyzWing(pivot, first, second sudoku.Cell) finding {
	z := (b.Candidates[first] & b.Candidates[second]).First()
	return finding{
		strikes: candidatesOf(z, b.seeingAll(sudoku.CellsOf(pivot, first, second), z)),
		explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
			x, y := b.Candidates[first].Without(z).First(), b.Candidates[second].Without(z).First()
			return trace.Evidence{
					Groups: []trace.Group{b.group(trace.Pivot, sudoku.CellsOf(pivot)), b.group(trace.Pincer, sudoku.CellsOf(first, second))},
					Links: []trace.Link{
						{From: []sudoku.Mark{pivot.Mark(x)}, To: []sudoku.Mark{first.Mark(x)}},
						{From: []sudoku.Mark{pivot.Mark(y)}, To: []sudoku.Mark{second.Mark(y)}},
					},
				}, fmt.Sprintf("The pivot %s is %s. If it is %s, the pincer %s must be %s; if it is %s, the pincer %s must be %[5]s; otherwise it is %[5]s itself. "+
					"So one of the three is %[5]s, and a cell that sees them all cannot be: %[8]s.",
					pivot, prose.Or(b.Candidates[pivot].All()), x, first, z, y, second, prose.Eliminated(eliminated))
		},
	}
}

// Four cells bent over two houses have four candidates between them. If only z
// can stand in two of them at once, they cannot be filled without a z. Three of
// the cells are an almost locked set, and the fourth has two of its digits.
func wxyzWings(b *Board) (all findings) {
	sets := once(b, bareSets)
	for i := 0; i < len(sets) && sets[i].cells.Len() == 1; i++ {
		tip := b.filled(sets[i])
		for j := i + 1; j < len(sets) && sets[j].cells.Len() <= 3; j++ {
			body := sets[j]
			if tip.digits&^body.digits != 0 || body.cells.Len() < 3 || tip.cells.Within(sudoku.Shape9.In(body.house)) {
				continue
			}
			switch linked := b.restrictedCommons(tip, body); {
			case linked.Len() == 1:
				if z := (tip.digits &^ linked).First(); b.seeingAll(body.cells, z).Meets(tip.peers[z]) {
					all.add(b.wxyzWing(tip, b.filled(body), linked.First()))
				}
			case linked.Len() == 2 && b.actsWhenLocked(tip, body):
				all.add(b.lockedWing(tip, b.filled(body)))
			}
		}
	}
	return all
}

func (b *Board) wxyzWing(tip, body *als, x sudoku.Digit) finding {
	z := tip.digits.Without(x).First()
	return finding{
		strikes: candidatesOf(z, tip.peers[z].And(body.peers[z])),
		explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
			return b.wingEvidence(tip, body, sudoku.DigitsOf(x)), fmt.Sprintf(
				"The pincer %s is %[8]s. If it is %[2]s, then %[4]s cannot be, which leaves just %s for the three cells %s, so one of those is %[3]s. "+
					"Either way the wing holds %[3]s, and a cell that sees every %[3]s in it cannot: %[7]s.",
				tip.cells.First(), x, z, prose.And(body.places[x].All()), prose.And(body.digits.Without(x).All()),
				prose.And(body.cells.All()), prose.Eliminated(eliminated), prose.Or(tip.digits.All()))
		},
	}
}

// lockedWing is the wing in which no digit at all can stand twice.
func (b *Board) lockedWing(tip, body *als) finding {
	return finding{
		rating:  5.6,
		strikes: doublyLinkedStrikes(tip, body, tip.digits),
		explain: func(eliminated []sudoku.Mark) (trace.Evidence, string) {
			evidence := b.wingEvidence(tip, body, tip.digits)
			evidence.Variant = "doubly linked"
			return evidence, fmt.Sprintf(
				"The four cells %s have only %s between them. Each digit's places among them see one another, so none can be used twice and all four are needed. "+
					"A cell that sees all of a digit's places there cannot hold it: %s.",
				prose.And(tip.cells.Or(body.cells).All()), prose.And(body.digits.All()), prose.Eliminated(eliminated))
		},
	}
}

// wingEvidence takes as pivots the cells on which the wing bends.
func (b *Board) wingEvidence(tip, body *als, linked sudoku.Digits) trace.Evidence {
	evidence := trace.Evidence{Houses: []sudoku.House{body.house}}
	var pivots sudoku.Cells
	for x := range linked.All() {
		pivots = pivots.Or(body.places[x])
		evidence.Links = append(evidence.Links, trace.Link{From: tip.cells.Marks(x), To: body.places[x].Marks(x)})
	}
	evidence.Groups = []trace.Group{b.group(trace.Pivot, pivots), b.group(trace.Pincer, tip.cells.Or(body.cells).Minus(pivots))}
	return evidence
}
