package board

import (
	"fmt"
	"iter"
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

// candidateCentre is where a link ends. Only a 9×9 has chains.
func candidateCentre(m solver.Mark) point {
	if m.Digit == 0 {
		return squareCentre(m)
	}
	x, y := markCentre(solver.Shape9, m.Digit)
	return squareCentre(m) + point(complex(float64(x-side/2), float64(y-side/2)))
}

// arrow is a line of sight or a link, as SVG paths.
type arrow struct {
	class         string
	shaft, head   string
	current, past bool // while a chain is walked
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

// crowded reports whether the step's proof is too long to draw at once.
func (b *Board) crowded() bool { return len(b.Step.Evidence.Proof()) > crowdedLinks }

// links yields the links to draw, with their numbers: those that the reader has come
// to, or of a crowded proof only the current one and those that it rests on.
func (b *Board) links() iter.Seq2[int, solver.Link] {
	evidence := b.Step.Evidence
	drawn := func(n int) bool { return !b.walking() || n <= b.Link }
	if b.crowded() {
		var numbers []int
		if b.Link > 0 && b.Link <= len(evidence.Links) {
			numbers = append(evidence.RestsOn(b.Link), b.Link)
		}
		drawn = func(n int) bool { return slices.Contains(numbers, n) }
	}
	return func(yield func(int, solver.Link) bool) {
		for i, link := range evidence.Links {
			if drawn(i+1) && !yield(i+1, link) {
				return
			}
		}
	}
}
