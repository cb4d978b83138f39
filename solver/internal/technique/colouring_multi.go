package technique

import (
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// multiColouring compares two clusters of one digit, the smallest pairs first.
func multiColouring(b *Board) iter.Seq[Deduction] {
	return func(yield func(Deduction) bool) {
		clusters := b.links(houseLink).clusters()
		for i, k := range clusters {
			for _, other := range clusters[:i] {
				if other.digit() == k.digit() && !compareClusters(k, other, yield) {
					return
				}
			}
		}
	}
}

func compareClusters(k, other *cluster, yield func(Deduction) bool) bool {
	d := k.digit()
	sees := func(k *cluster, x int, other *cluster, y int) bool { return k.colour[x][d].Meets(other.clashes[y][d]) }
	for x := range 2 {
		for _, pair := range [][2]*cluster{{k, other}, {other, k}} {
			if sees(pair[0], x, pair[1], 0) && sees(pair[0], x, pair[1], 1) && !yield(colourSeesBoth(pair[0], x, pair[1])) {
				return false
			}
		}
		for y := range 2 {
			out := k.clashes[1-x][d].And(other.clashes[1-y][d])
			if sees(k, x, other, y) && !out.Empty() && !yield(colourWing(k, x, other, y, out)) {
				return false
			}
		}
	}
	return true
}

// bridge returns a weak link from colour x of one cluster to colour y of another.
func (k *cluster) bridge(x int, other *cluster, y int) clash {
	from := k.colour[x].and(other.clashes[y]).firstClaim()
	return clash{from, other.witness(y, from)}
}

// sight writes "r1c2 sees r1c7".
func (w clash) sight() string {
	return fmt.Sprintf("%s sees %s", w.from.cells.First(), w.to.cells.First())
}

func twoClusters(d sudoku.Digit) string {
	return fmt.Sprintf("The pairs of places for %d make two clusters: either colour A or B is all %[1]ds, and so is either C or D.", d)
}

// A colour that sees both colours of another cluster sees a true one.
func colourSeesBoth(k *cluster, x int, other *cluster) Deduction {
	lost := k.colour[x].marks()
	return Deduction{Eliminate: lost, Size: len(k.members) + len(other.members), explain: func() (trace.Evidence, string) {
		c, d := k.bridge(x, other, 0), k.bridge(x, other, 1)
		why := fmt.Sprintf("%s Colour %c would rule out both C (%s) and D (%s).", twoClusters(k.digit()), colourName(0, x), c.sight(), d.sight())
		return colourEvidence("wrap", []clash{c, d}, k, other), falseColour(x, why, lost)
	}}
}

// Two colours that see each other cannot both be true, so one of their opposites is.
func colourWing(k *cluster, x int, other *cluster, y int, out sudoku.Cells) Deduction {
	lost := out.Marks(k.digit())
	return Deduction{Eliminate: lost, Size: len(k.members) + len(other.members), explain: func() (trace.Evidence, string) {
		link := k.bridge(x, other, y)
		return colourEvidence("wing", []clash{link}, k, other), fmt.Sprintf(
			"%s As %s, colours %c and %c cannot both be true, so %c or %c is. A cell that sees both of those colours cannot be %d: %s.",
			twoClusters(k.digit()), link.sight(), colourName(0, x), colourName(1, y), colourName(0, 1-x), colourName(1, 1-y),
			k.digit(), prose.Eliminated(lost))
	}}
}
