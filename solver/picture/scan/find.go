package scan

import (
	"errors"
	"image"
	"math"
	"slices"
)

// Why Find found no grid.
var (
	ErrNoGrid    = errors.New("no grid")
	ErrPartial   = errors.New("part of a grid")
	ErrOtherSize = errors.New("a grid of more than 9×9 cells")
)

// pyramid is a picture in grey, at each size that has been asked for.
type pyramid struct {
	img    *image.RGBA
	levels map[int]Plane
}

func (p *pyramid) level(factor int) Plane {
	if _, ok := p.levels[factor]; !ok {
		p.levels[factor] = brightness(p.img, factor)
	}
	return p.levels[factor]
}

// search keeps the best of what has been found.
type search struct {
	pyramid
	best   window
	reason error
}

// Find returns the largest whole grid of 9×9 cells, or failing that of 6×6 or 4×4.
//
// It looks for cells, since a border may be missing or run into other print. Cells
// side by side make a lattice, the lattice predicts the lines, and the lines that
// really show say where the grid starts and ends.
func Find(img *image.RGBA) (Mesh, error) {
	s := search{pyramid: pyramid{img, map[int]Plane{}}, reason: ErrNoGrid}
	usual := max(1, int(math.Sqrt(float64(img.Rect.Dx()*img.Rect.Dy())/400e3)+0.5))
	for _, factor := range slices.Compact([]int{usual, (usual + 1) / 2, 2 * usual}) {
		grey := s.level(factor)
		smooth, surroundings := grey.Blurred(1), grey.Blurred(5)
		// The last two are for a small screenshot, whose digits smoothing would join to its lines.
		for _, way := range []struct {
			plane    Plane
			contrast float32
		}{{smooth, 2}, {smooth, -2}, {smooth, 6}, {smooth, 0.8}, {smooth, -0.8}, {grey, 10}, {grey, -10}} {
			patches := findPatches(way.plane, surroundings, way.contrast)
			for i, p := range patches {
				k := float64(factor)
				patches[i] = patch{p.centre.times(k), p.across.times(k), p.down.times(k)}
			}
			for _, l := range findLattices(patches) {
				s.try(l)
			}
			if s.best.Dx() == maxSize && s.best.ruled() > 0.93 {
				return s.best.mesh(), nil
			}
		}
	}
	if s.best.Empty() {
		return Mesh{}, s.reason
	}
	return s.best.mesh(), nil
}

func (s *search) try(l lattice) {
	if size := l.bounds().Size(); size.X <= 3 && size.Y <= 3 {
		s.tryAs(l.asBoxes(), maxSize)
	}
	for _, size := range []int{maxSize, 6, 4} {
		if len(l) >= 6 && s.tryAs(l, size) {
			return
		}
	}
	if len(l) >= 12 && errors.Is(s.reason, ErrNoGrid) {
		s.reason = ErrPartial
	}
}

// tryAs reports whether the lattice holds a whole grid of the size.
func (s *search) tryAs(l lattice, size int) bool {
	w := newRuling(&s.pyramid, l).bestWindow(l, size)
	inside := slices.DeleteFunc(slices.Clone(l), func(m member) bool { return !m.place.In(w.Rectangle) })
	if len(inside) < len(l) && len(inside) > 2*size {
		w.ruling = newRuling(&s.pyramid, inside)
	}
	if !w.whole() {
		return false
	}
	if size < maxSize {
		if rows, columns := w.goesOn(1); rows || columns || w.ruled() < 0.9 || 2*len(inside) < size*size {
			return false
		}
	} else if rows, columns := w.goesOn(3); rows && columns {
		s.reason = ErrOtherSize
		return true
	}
	if s.best.Empty() || w.beats(s.best) {
		s.best = w
	}
	return true
}

func (w window) beats(other window) bool {
	if w.Dx() != other.Dx() {
		return w.Dx() > other.Dx()
	}
	mine := w.view.pitch(w.Min.Add(w.Max).Div(2))
	theirs := other.view.pitch(other.Min.Add(other.Max).Div(2))
	if !alike(mine, theirs) {
		return mine > theirs
	}
	return w.ruled() > other.ruled()
}
