package board

import (
	"fmt"
	"math"
	"math/cmplx"

	"github.com/pencilmark/pencilmark/solver"
)

// ringRadius is how far from a candidate's centre a link starts and ends.
const ringRadius = 9.5

// curve is a cubic Bézier curve.
type curve [4]point

func (c curve) at(share float64) point {
	t := point(complex(share, 0))
	u := 1 - t
	return u*u*u*c[0] + 3*u*u*t*c[1] + 3*u*t*t*c[2] + t*t*t*c[3]
}

func (c curve) String() string { return fmt.Sprintf("M%vC%v %v %v", c[0], c[1], c[2], c[3]) }

// bowed returns the curve between two candidates' rings that leaves the straight
// line at an angle, in radians, and comes back at the same.
func bowed(from, to point, angle float64) curve {
	if from == to {
		return curve{from, from, to, to}
	}
	turn := point(cmplx.Rect(1, angle))
	out, back := (from.toward(to, 1)-from)*turn, (to.toward(from, 1)-to)/turn
	reach := point(complex(ringRadius+max((to-from).length()/3.5, 11*math.Abs(angle)), 0))
	return curve{from + out*ringRadius, from + out*reach, to + back*reach, to + back*ringRadius}
}

// hooked bends a bowed curve so that it reaches its last candidate from the
// side, past a neighbour that stands in line with it.
func (c curve) hooked(from, to point, angle float64) curve {
	back := (to.toward(from, 1) - to) / point(cmplx.Rect(1, math.Copysign(1.35, angle)))
	c[2], c[3] = to+back*point(complex(min((to-from).length()/2.5, 48), 0)), to+back*ringRadius
	return c
}

// router finds each link a way round the digits and the links before it.
type router struct {
	rows  [][]square
	taken [9*side/patch + 1][9*side/patch + 1]bool // the patches that earlier curves run through
}

// patch is how near two curves may come before they are hard to tell apart.
const patch = 8

func (r *router) patchAt(p point) *bool { return &r.taken[int(imag(p))/patch][int(real(p))/patch] }

func onBoard(p point) bool { return min(real(p), imag(p)) >= 0 && max(real(p), imag(p)) < 9*side }

func within(p, q point, far float64) bool { return real(p-q)*real(p-q)+imag(p-q)*imag(p-q) < far*far }

// route tries several bows to each side. Neighbours have no room between them
// for a shaft and a head, so their link loops out and back. Only a curve with a
// head to keep clear may hook.
func (r *router) route(from, to point, headed bool) curve {
	span := (to - from).length()
	angles := []float64{0.22, 0.38, 0.1, 0.55}
	switch {
	case span < 30:
		angles = []float64{1.45, 1.1}
	case span < 50:
		angles = []float64{0.75, 1.05, 0.45}
	case span < 100:
		angles = []float64{0.4, 0.65, 0.15, 0.9}
	}
	samples := 12 + int(span/6)
	var best curve
	least := math.MaxInt
	try := func(c curve, cost int) {
		for j := 0; j <= samples && cost < least; j++ {
			at, weight := c.at(float64(j)/float64(samples)), 1
			if headed && within(at, c[3], 10) {
				weight = 3 // the head must be seen
			}
			cost += weight * r.inTheWay(at, from, to)
		}
		if cost < least {
			best, least = c, cost
		}
	}
	for i, angle := range angles {
		for _, angle := range []float64{angle, -angle} {
			c := bowed(from, to, angle)
			try(c, 2*i)
			if headed && span >= 50 {
				try(c.hooked(from, to, angle), 2*i+12)
			}
		}
	}
	for j := range 2*samples + 1 {
		if at := best.at(float64(j) / float64(2*samples)); onBoard(at) {
			*r.patchAt(at) = true
		}
	}
	return best
}

// inTheWay weighs what a curve between two candidates would run over at a point.
func (r *router) inTheWay(at, from, to point) (cost int) {
	if !onBoard(at) {
		return 8
	}
	if *r.patchAt(at) {
		cost += 2
	}
	x, y := int(real(at)), int(imag(at))
	s := &r.rows[y/side][x/side]
	if nearLine(x, 3*side, 3) || nearLine(y, 3*side, 3) || s.outline != "" && (nearLine(x, side, 5) || nearLine(y, side, 5)) {
		cost += 2
	}
	if s.digit != 0 && within(at, squareCentre(s.at), 15) {
		cost += 2
	}
	tagged := &r.rows[min((y+side/2)/side, 8)][x/side] // a letter reaches into the square above
	for i := range len(tagged.tag) {
		if within(at, tagged.tagCentre(i), 10) {
			cost += 9
		}
	}
	for d := range s.shown.All() {
		switch centre := candidateCentre(solver.Mark{Row: s.at.Row, Col: s.at.Col, Digit: d}); {
		case centre == from || centre == to || !within(at, centre, 12):
		case s.roles[d] != "" || s.struck.Has(d):
			cost += 9
		case within(at, centre, 8):
			cost += 3
		}
	}
	return cost
}

// nearLine reports whether a coordinate is within a margin of lines that are so far apart.
func nearLine(at, apart, margin int) bool { return (at+margin)%apart < 2*margin }

// nearest returns the closest two candidates of two groups.
func nearest(from, to []solver.Mark) (a, b point) {
	a, b = candidateCentre(from[0]), candidateCentre(to[0])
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
