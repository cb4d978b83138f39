package scan

import (
	"image"
	"math"
	"slices"
)

// A line is looked for in steps of 1/steps of a cell, up to slack steps from where it is expected.
const (
	steps = 32
	slack = 8
)

// edge is the top side of the cell at a place, or its left side if upright.
type edge struct {
	place   image.Point
	upright bool
}

// profile is how strongly a line shows at each step across an edge.
type profile [2*slack + 1]float32

// ruling is the lines of a picture, as seen from one lattice.
type ruling struct {
	grey     Plane
	scale    float64 // from the picture to grey
	view     perspective
	faintest float32 // the least strength that counts as a line
	profiles map[edge]*profile
}

func newRuling(pic *pyramid, l lattice) *ruling {
	view := l.perspective()
	pitch := view.pitch(l[len(l)/2].place)
	factor := min(max(1, int(pitch/steps+0.3)), 16)
	r := &ruling{grey: pic.level(factor), scale: 1 / float64(factor), view: view, profiles: map[edge]*profile{}}
	var known []float32
	for _, m := range l {
		known = append(known, r.strength(edge{m.place, false}), r.strength(edge{m.place, true}))
	}
	slices.Sort(known)
	r.faintest = max(1, 0.15*known[len(known)/3])
	return r
}

// profile measures the second difference across the edge, so that dark lines, light
// lines and the border of a highlight all count. It must hold along most of the
// edge, which no digit or pencil mark does.
func (r *ruling) profile(e edge) *profile {
	if p, ok := r.profiles[e]; ok {
		return p
	}
	const samples, halfWidth = 12, 3
	x, y := float64(e.place.X), float64(e.place.Y)
	start, end, aside := r.view.at(x, y), r.view.at(x+1, y), r.view.at(x, y+1.0/steps)
	if e.upright {
		end, aside = r.view.at(x, y+1), r.view.at(x+1.0/steps, y)
	}
	var p profile
	var bends [len(p)][samples]float32
	for i := range samples {
		on := start.toward(end, 0.08+0.84*float64(i)/(samples-1))
		var cut [len(p) + 2*halfWidth]float32
		for j := range cut {
			at := on.plus(aside.minus(start).times(float64(j - slack - halfWidth))).times(r.scale)
			cut[j] = r.grey.At(at.X, at.Y)
		}
		for j := range p {
			bends[j][i] = cut[j] + cut[j+2*halfWidth] - 2*cut[j+halfWidth]
		}
	}
	for j := range p {
		slices.Sort(bends[j][:])
		p[j] = max(0, bends[j][2], -bends[j][samples-3])
	}
	if !r.shows(start.toward(end, 0.5)) {
		p = profile{}
	}
	r.profiles[e] = &p
	return &p
}

func (r *ruling) shows(p Point) bool {
	p = p.times(r.scale)
	return p.X >= 0 && p.Y >= 0 && p.X <= float64(r.grey.W) && p.Y <= float64(r.grey.H)
}

func (r *ruling) strength(e edge) float32 { return slices.Max(r.profile(e)[2 : 2*slack-1]) }

// drawn returns the share of the edges at these places that show a line.
func (r *ruling) drawn(area image.Rectangle, upright bool) float64 {
	count := 0
	for place := range places(area) {
		if r.strength(edge{place, upright}) > r.faintest {
			count++
		}
	}
	return float64(count) / float64(area.Dx()*area.Dy())
}

// follow traces a line through its edges, and returns how far each lies from where
// it is expected, in cells. It takes the strongest path that bends gently, as paper does.
func (r *ruling) follow(edges []edge) []float64 {
	const stiffness, pull = 0.06, 0.004
	var total profile
	cameFrom := make([][len(total)]int, len(edges))
	for i, e := range edges {
		p, before := r.profile(e), total
		peak := max(slices.Max(p[:]), 3*r.faintest)
		for j := range total {
			best := float32(math.Inf(-1))
			for k, sum := range before {
				sum -= stiffness * float32((j-k)*(j-k))
				if sum > best {
					best, cameFrom[i][j] = sum, k
				}
			}
			total[j] = best + p[j]/peak - pull*float32((j-slack)*(j-slack))
		}
	}
	offsets := make([]float64, len(edges))
	j := slices.Index(total[:], slices.Max(total[:]))
	for i := len(edges) - 1; i >= 0; i-- {
		offsets[i] = float64(j-slack) / steps
		j = cameFrom[i][j]
	}
	return offsets
}
