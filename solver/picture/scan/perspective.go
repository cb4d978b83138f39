package scan

import (
	"image"
	"math"
)

// perspective is a homography from a lattice, where the cell (0, 0) is the unit square, to the picture.
type perspective [8]float64

func (h perspective) at(x, y float64) Point {
	depth := h[6]*x + h[7]*y + 1
	return Point{(h[0]*x + h[1]*y + h[2]) / depth, (h[3]*x + h[4]*y + h[5]) / depth}
}

func (h perspective) centre(place image.Point) Point {
	return h.at(float64(place.X)+0.5, float64(place.Y)+0.5)
}

// pitch is the distance from a cell to the next, in pixels.
func (h perspective) pitch(place image.Point) float64 {
	centre := h.centre(place)
	across, down := h.centre(place.Add(image.Pt(1, 0))), h.centre(place.Add(image.Pt(0, 1)))
	return math.Sqrt(math.Abs(across.minus(centre).cross(down.minus(centre))))
}

// perspective fits the members' centres by least squares.
func (l lattice) perspective() perspective {
	var normal [8][9]float64
	for _, m := range l {
		x, y, p := float64(m.place.X)+0.5, float64(m.place.Y)+0.5, m.centre
		for _, equation := range [2][9]float64{
			{x, y, 1, 0, 0, 0, -x * p.X, -y * p.X, p.X},
			{0, 0, 0, x, y, 1, -x * p.Y, -y * p.Y, p.Y},
		} {
			for i := range normal {
				for j, term := range equation {
					normal[i][j] += equation[i] * term
				}
			}
		}
	}
	// A few cells say little about depth, so lean toward a view from straight above.
	lean := 4 * l[0].side() * l[0].side()
	normal[6][6] += lean
	normal[7][7] += lean

	// The matrix is positive definite, so elimination needs no pivoting.
	for i := range normal {
		for j := range normal {
			if j == i {
				continue
			}
			factor := normal[j][i] / normal[i][i]
			for k := range normal[j] {
				normal[j][k] -= factor * normal[i][k]
			}
		}
	}
	var h perspective
	for i := range h {
		h[i] = normal[i][8] / normal[i][i]
	}
	return h
}
