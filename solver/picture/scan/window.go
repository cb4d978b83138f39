package scan

import (
	"image"
	"math"
)

// window is the square of a lattice that may be a whole grid.
type window struct {
	*ruling
	image.Rectangle
}

// bestWindow returns the square of size×size cells that is ruled most like a grid.
func (r *ruling) bestWindow(l lattice, size int) window {
	bounds := l.bounds()
	a, b := bounds.Min, bounds.Max.Sub(image.Pt(size, size))
	corners := image.Rect(a.X, a.Y, b.X, b.Y)
	corners = image.Rectangle{corners.Min.Sub(image.Pt(1, 1)), corners.Max.Add(image.Pt(2, 2))}
	var best window
	highest := math.Inf(-1)
	for corner := range places(corners) {
		w := window{r, image.Rect(0, 0, size, size).Add(corner)}
		if score := w.ruled() + 0.03*w.boxed(); score > highest {
			best, highest = w, score
		}
	}
	return best
}

// ruled is the share of the inner edges that show. Some grids have no border.
func (w window) ruled() float64 {
	uprights := image.Rect(w.Min.X+1, w.Min.Y, w.Max.X, w.Max.Y)
	levels := image.Rect(w.Min.X, w.Min.Y+1, w.Max.X, w.Max.Y)
	return (w.drawn(uprights, true) + w.drawn(levels, false)) / 2
}

// boxed is how much heavier every third line is than the others, from -1 to 1. It
// tells the grid from a row of buttons that lines up with it.
func (w window) boxed() float64 {
	var heavy, light float32
	for place := range places(w.Rectangle) {
		within := place.Sub(w.Min)
		for i, line := range [2]int{within.X, within.Y} {
			if strength := w.strength(edge{place, i == 0}); line%3 != 0 {
				light += strength
			} else if line > 0 {
				heavy += 3 * strength
			}
		}
	}
	return float64((heavy - light) / (heavy + light + 1))
}

// rings returns, for each of the four sides, the share of edges that show between
// the cells of the row or column at a distance outside it. Distance 0 is the window's own.
func (w window) rings(distance int) [4]float64 {
	row := func(y int) float64 { return w.drawn(image.Rect(w.Min.X+1, y, w.Max.X, y+1), true) }
	column := func(x int) float64 { return w.drawn(image.Rect(x, w.Min.Y+1, x+1, w.Max.Y), false) }
	around := w.Inset(-distance)
	return [4]float64{row(around.Min.Y), row(around.Max.Y - 1), column(around.Min.X), column(around.Max.X - 1)}
}

// whole reports whether the window is ruled out to its sides, with no digit cut off by the picture's.
func (w window) whole() bool {
	const spare = 0.25
	for _, x := range [2]float64{float64(w.Min.X) + spare, float64(w.Max.X) - spare} {
		for _, y := range [2]float64{float64(w.Min.Y) + spare, float64(w.Max.Y) - spare} {
			if !w.shows(w.view.at(x, y)) {
				return false
			}
		}
	}
	sides := w.rings(0)
	return w.ruled() > 0.75 && min(sides[0], sides[1], sides[2], sides[3]) > 0.45
}

// goesOn reports whether the ruling goes on for some more rows, and for some more columns.
func (w window) goesOn(cells int) (rows, columns bool) {
	var further [4]int
	for distance := 1; distance <= cells; distance++ {
		for side, share := range w.rings(distance) {
			if share > 0.75 && further[side] == distance-1 {
				further[side]++
			}
		}
	}
	return further[0]+further[1] >= cells, further[2]+further[3] >= cells
}

// mesh bends the window to the lines as they are drawn.
func (w window) mesh() Mesh {
	size := w.Dx()
	var shifts [maxSize + 1][maxSize + 1]Point
	for line := range size + 1 {
		uprights, levels := make([]edge, size), make([]edge, size)
		for i := range size {
			uprights[i] = edge{w.Min.Add(image.Pt(line, i)), true}
			levels[i] = edge{w.Min.Add(image.Pt(i, line)), false}
		}
		xs, ys := w.follow(uprights), w.follow(levels)
		for i := range size + 1 {
			before, after := max(i-1, 0), min(i, size-1)
			shifts[i][line].X = (xs[before] + xs[after]) / 2
			shifts[line][i].Y = (ys[before] + ys[after]) / 2
		}
	}
	m := Mesh{Size: size}
	for place := range places(image.Rect(0, 0, size+1, size+1)) {
		shift, at := shifts[place.Y][place.X], w.Min.Add(place)
		m.Nodes[place.Y][place.X] = w.view.at(float64(at.X)+shift.X, float64(at.Y)+shift.Y)
	}
	return m
}
