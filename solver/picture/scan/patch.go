package scan

import (
	"cmp"
	"math"
	"slices"
)

// patch is a squarish piece of paper with lines all around it: perhaps a cell.
type patch struct {
	centre       Point
	across, down Point // its sides
}

func (p patch) side() float64 { return math.Sqrt(p.across.cross(p.down)) }

// findPatches returns the patches, largest first. A line is whatever is darker
// than its surroundings by contrast, or lighter if contrast is negative.
func findPatches(grey, surroundings Plane, contrast float32) []patch {
	const most = 800 // bounds the work on graph paper
	paper := make([]bool, len(grey.Pix))
	for i := range paper {
		paper[i] = true
	}
	for i := grey.W; i < len(paper)-grey.W; i++ {
		if (surroundings.Pix[i]-grey.Pix[i])/contrast > 1 {
			// Widening the lines closes small breaks in them.
			paper[i], paper[i-1], paper[i+1], paper[i-grey.W], paper[i+grey.W] = false, false, false, false, false
		}
	}
	var patches []patch
	for region := range Regions(paper, grey.W) {
		if p, ok := patchOf(region); ok {
			patches = append(patches, p)
		}
	}
	slices.SortStableFunc(patches, func(a, b patch) int { return cmp.Compare(b.side(), a.side()) })
	return patches[:min(len(patches), most)]
}

func patchOf(region Region) (patch, bool) {
	const smallest = 60
	area := float64(region.Area())
	if area < smallest {
		return patch{}, false
	}
	bounds := region.Bounds()
	middle := Point{float64(bounds.Min.X+bounds.Max.X) / 2, float64(bounds.Min.Y+bounds.Max.Y) / 2}
	a := region.furthest(func(p Point) float64 { return p.minus(middle).length() })
	c := region.furthest(func(p Point) float64 { return p.minus(a).length() })
	b := region.furthest(func(p Point) float64 { return p.minus(a).cross(c.minus(a)) })
	d := region.furthest(func(p Point) float64 { return -p.minus(a).cross(c.minus(a)) })
	p := patch{
		centre: a.toward(c, 0.5).toward(b.toward(d, 0.5), 0.5),
		across: b.minus(a).toward(c.minus(d), 0.5),
		down:   d.minus(a).toward(c.minus(b), 0.5),
	}
	width, height, whole := p.across.length(), p.down.length(), p.across.cross(p.down)
	parallel := a.plus(c).minus(b.plus(d)).length() < 0.3*width
	square := width < 1.7*height && height < 1.7*width && whole > 0.85*width*height
	return p.facing(Point{1, 0}), parallel && square && area > 0.35*whole && area < 1.45*whole
}

// facing renames the patch's sides so that across is the one nearest to direction.
func (p patch) facing(direction Point) patch {
	best := p
	for range 3 {
		p.across, p.down = p.down, p.across.times(-1)
		if p.across.dot(direction)/p.across.length() > best.across.dot(direction)/best.across.length() {
			best = p
		}
	}
	return best
}

func alike(a, b float64) bool { return a < 1.3*b && b < 1.3*a }
