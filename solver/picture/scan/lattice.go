package scan

import (
	"image"
	"math"
	"slices"
)

// member is a patch with its column and row in a lattice.
type member struct {
	patch
	place image.Point
}

// lattice is some patches that lie in rows and columns. It may lack many cells
// of its grid, and may have strayed beyond it.
type lattice []member

// reach is how many cells a lattice may stretch from its first.
const reach = 18

// findLattices puts each patch into at most one lattice.
func findLattices(patches []patch) []lattice {
	var found []lattice
	for len(patches) > 0 {
		l := lattice{{patch: patches[0]}}
		l, patches = l.joinNeighbours(patches[1:])
		if size := l.bounds().Size(); len(l) < 4 || size.X < 2 || size.Y < 2 {
			continue
		}
		for before := 0; before < len(l); {
			before = len(l)
			l, patches = l.joinAligned(patches)
		}
		found = append(found, l)
	}
	return found
}

// joinNeighbours adds the patches that can be reached from side to side, and returns the rest.
func (l lattice) joinNeighbours(patches []patch) (lattice, []patch) {
	for next := 0; next < len(l); next++ {
		from := l[next]
		patches = slices.DeleteFunc(patches, func(p patch) bool {
			gap, area := p.centre.minus(from.centre), from.across.cross(from.down)
			x, y := gap.cross(from.down)/area, from.across.cross(gap)/area
			far, aside := max(math.Abs(x), math.Abs(y)), min(math.Abs(x), math.Abs(y))
			if far < 0.9 || far > 1.8 || aside > 0.25 || !alike(p.side(), from.side()) {
				return false
			}
			place := from.place.Add(image.Pt(int(math.Round(x/far)), int(math.Round(y/far))))
			if !l.hasRoom(place) {
				return false
			}
			l = append(l, member{p.facing(from.across), place})
			return true
		})
	}
	return l, patches
}

// joinAligned adds the patches that lie where a nearby cell would, and returns the rest.
func (l lattice) joinAligned(patches []patch) (lattice, []patch) {
	view, around := l.perspective(), l.bounds().Inset(-2)
	fill := l[len(l)/2].side() / view.pitch(l[len(l)/2].place)
	for place := range places(around) {
		if !l.hasRoom(place) {
			continue
		}
		centre, pitch := view.centre(place), view.pitch(place)
		i := slices.IndexFunc(patches, func(p patch) bool {
			return p.centre.minus(centre).length() < 0.2*pitch && alike(p.side(), fill*pitch)
		})
		if i >= 0 {
			l = append(l, member{patches[i], place})
			patches = slices.Delete(patches, i, i+1)
		}
	}
	return l, patches
}

func (l lattice) hasRoom(place image.Point) bool {
	return place.In(image.Rect(-reach, -reach, reach, reach)) &&
		!slices.ContainsFunc(l, func(m member) bool { return m.place == place })
}

func (l lattice) bounds() image.Rectangle {
	var bounds image.Rectangle
	for _, m := range l {
		bounds = bounds.Union(image.Rectangle{m.place, m.place.Add(image.Pt(1, 1))})
	}
	return bounds
}

// asBoxes takes each member for a box of 3×3 cells, as it is when the thin lines are too faint to close a cell.
func (l lattice) asBoxes() lattice {
	view := l.perspective()
	var cells lattice
	for _, box := range l {
		for place := range places(image.Rect(0, 0, 3, 3).Add(box.place.Mul(3))) {
			centre := view.at((float64(place.X)+0.5)/3, (float64(place.Y)+0.5)/3)
			cells = append(cells, member{patch{centre, box.across.times(1.0 / 3), box.down.times(1.0 / 3)}, place})
		}
	}
	return cells
}

func places(r image.Rectangle) func(func(image.Point) bool) {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
