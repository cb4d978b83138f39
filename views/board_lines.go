package views

import (
	"fmt"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// point is a place in the picture; as a complex number it adds, scales and turns.
type point complex128

func (p point) length() float64 { return math.Hypot(real(p), imag(p)) }

// toward returns the point that lies so far from p in the direction of q.
func (p point) toward(q point, far float64) point {
	return p + (q-p)*point(complex(far/max((q-p).length(), 1), 0))
}

func (p point) String() string { return fmt.Sprintf("%.0f %.0f", real(p), imag(p)) }

func squareCentre(m solver.Mark) point {
	return point(complex(float64(m.Col*side-side/2), float64(m.Row*side-side/2)))
}

func candidateCentre(m solver.Mark) point {
	if m.Digit == 0 {
		return squareCentre(m)
	}
	x, y := markCentre(m.Digit)
	return squareCentre(m) + point(complex(float64(x-side/2), float64(y-side/2)))
}

// arrow is a line of sight or a link, as SVG paths.
type arrow struct {
	class       string
	shaft, head string
	band        string // joins the candidates of a group
}

// arrowHead returns the two barbs of a head at tip, for a line that comes from from.
func arrowHead(from, tip point, size float64) string {
	back := tip.toward(from, size) - tip
	return fmt.Sprintf("M%vL%vL%v", tip+back*(1+0.5i), tip, tip+back*(1-0.5i))
}

// sights draws each line of sight from edge to edge of what it joins.
func (b *Board) sights() []arrow {
	var arrows []arrow
	for _, s := range b.Step.Evidence.Sights {
		from, to := squareCentre(s.From), squareCentre(s.To)
		if from == to {
			continue
		}
		gap := 14.0
		if slices.ContainsFunc(b.Step.Place, func(m solver.Mark) bool { return squareCentre(m) == to }) || b.crowdedTarget(s.To) {
			gap = 30
		}
		tip := to.toward(from, gap)
		arrows = append(arrows, arrow{
			class: "sight",
			shaft: fmt.Sprintf("M%vL%v", from.toward(to, 23), tip),
			head:  arrowHead(from, tip, 8) + "z",
		})
	}
	return arrows
}

// crowdedTarget reports whether several lines of sight end in one square, where
// they would otherwise run into each other and over its digits.
func (b *Board) crowdedTarget(to solver.Mark) bool {
	return slices.ContainsFunc(b.Step.Evidence.Sights, func(s solver.Sight) bool {
		return s.To.Row == to.Row && s.To.Col == to.Col && s.To.Digit != to.Digit
	})
}

// links returns the links that the reader has come to.
func (b *Board) links() []solver.Link {
	if links := b.Step.Evidence.Links; !b.walking() {
		return links
	}
	return b.Step.Evidence.Links[:b.Link]
}

// linkArrows bows each link a little, to its emptier side, so that it passes beside the candidates
// between its ends and two links along one line stay apart.
func (b *Board) linkArrows() []arrow {
	var arrows []arrow
	for i, link := range b.links() {
		if len(link.From) == 0 || len(link.To) == 0 {
			continue
		}
		a := arrow{class: "link weak", band: band(link.From) + band(link.To)}
		if link.Strong {
			a.class = "link strong"
		}
		if i+1 == b.Link {
			a.class += " current"
		} else if b.Link > 0 {
			a.class += " past"
		}
		from, to := nearest(link.From, link.To)
		span := (to - from).length()
		bow := min(10+span/9, 42)
		if span < 30 { // neighbours in one cell need room for the head
			bow = 24
		}
		aside := (from.toward(to, bow) - from) * 1i
		via := (from+to)/2 + aside
		if other := (from+to)/2 - aside; b.inTheWay(from, other, to) < b.inTheWay(from, via, to) {
			via = other
		}
		tip := to.toward(via, 10)
		a.shaft, a.head = fmt.Sprintf("M%vQ%v %v", from.toward(via, 9), via, tip), arrowHead(via, tip, min(8, span/3.5))
		if link.Strong {
			a.head += "z"
		}
		arrows = append(arrows, a)
	}
	return arrows
}

// inTheWay counts how much a curve would run over: digits, candidates, and the
// board's edge.
func (b *Board) inTheWay(from, via, to point) int {
	crossed := 0
	const samples = 24
	for i := 2; i < samples-1; i++ {
		t := point(complex(float64(i)/samples, 0))
		at := (1-t)*(1-t)*from + 2*(1-t)*t*via + t*t*to
		x, y := real(at), imag(at)
		if min(x, y) < 0 || max(x, y) >= 9*side {
			crossed += 3
			continue
		}
		c := solver.CellAt(int(y)/side+1, int(x)/side+1)
		if b.Position.Grid[c] != 0 && (at-squareCentre(c.Mark(0))).length() < 14 {
			crossed++
		}
		for d := range b.Position.Candidates[c].All() {
			if (at - candidateCentre(c.Mark(d))).length() < 8 {
				crossed += 2
			}
		}
	}
	return crossed
}

// nearest returns the closest two candidates of two groups.
func nearest(from, to []solver.Mark) (a, b point) {
	best := math.Inf(1)
	for _, m := range from {
		for _, n := range to {
			p, q := candidateCentre(m), candidateCentre(n)
			if d := (q - p).length(); d > 0 && d < best {
				a, b, best = p, q, d
			}
		}
	}
	return a, b
}

func band(group []solver.Mark) string {
	if len(group) < 2 {
		return ""
	}
	path := "M" + candidateCentre(group[0]).String()
	for _, m := range group[1:] {
		path += "L" + candidateCentre(m).String()
	}
	return path
}
