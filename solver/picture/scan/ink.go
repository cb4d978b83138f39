package scan

import (
	"image"
	"math"
)

// InkSide is the side, in pixels, at which a cell is cut out for reading its digit.
const InkSide = 48

// Colour is red, green and blue, from 0 to 255.
type Colour [3]float32

// Split returns the colour's brightness, and how much bluer and redder it is than grey.
func (c Colour) Split() (bright, blue, red float32) {
	bright = 0.3*c[0] + 0.59*c[1] + 0.11*c[2]
	return bright, c[2] - bright, c[0] - bright
}

// Ink is what is written in a cell. Its Plane is near 0 on the paper and near 1 on a
// clear stroke, whatever their colours, and whichever is the darker.
type Ink struct {
	Plane
	Paper, Pen Colour
	Contrast   float32 // between Paper and Pen, up to about 255
	Grain      float32 // how uneven the paper is: near 0 in a screenshot
}

// InkOf parts the ink from the paper in a cell that [Mesh.Cut] returned.
func InkOf(tile *image.RGBA) Ink {
	side := tile.Rect.Dx()
	inner := tile.Rect.Inset(side / 7) // clear of the lines
	count := inner.Dx() * inner.Dy()

	var channels [3]histogram
	for p := range places(inner) {
		for i, value := range tile.Pix[4*(p.Y*side+p.X):][:3] {
			channels[i][value]++
		}
	}
	var ink Ink
	for i := range channels {
		ink.Paper[i] = channels[i].rank(count / 2)
	}

	ink.Plane = Distances(tile, ink.Paper)
	var distances histogram
	for p := range places(inner) {
		distances[min(int(ink.Pix[p.Y*side+p.X]), 255)]++
	}
	ink.Grain, ink.Contrast = distances.rank(count*2/5), distances.rank(count-count/80)

	var strokes float32
	for p := range places(inner) {
		if i := p.Y*side + p.X; ink.Pix[i] >= ink.Contrast {
			c := colourAt(tile, i)
			ink.Pen = Colour{ink.Pen[0] + c[0], ink.Pen[1] + c[1], ink.Pen[2] + c[2]}
			strokes++
		}
	}
	ink.Pen = Colour{ink.Pen[0] / strokes, ink.Pen[1] / strokes, ink.Pen[2] / strokes}

	// The damping keeps the grain of an empty cell from being stretched into strokes.
	const damping, strongest = 16, 1.25
	for i, distance := range ink.Pix {
		ink.Pix[i] = distance / (ink.Contrast + damping)
		if ink.Pix[i] > strongest {
			ink.Pix[i] = strongest
		}
	}
	return ink
}

// Distances returns how far each pixel's colour is from the paper's. Hue counts for
// less than brightness, because JPEG smears it.
func Distances(tile *image.RGBA, paper Colour) Plane {
	out := NewPlane(tile.Rect.Dx(), tile.Rect.Dy())
	for i := range out.Pix {
		p := tile.Pix[4*i:][:3]
		r, g, b := float32(p[0])-paper[0], float32(p[1])-paper[1], float32(p[2])-paper[2]
		bright := 0.3*r + 0.59*g + 0.11*b
		blue, red := b-bright, r-bright
		out.Pix[i] = float32(math.Sqrt(float64(bright*bright + 0.1*blue*blue + 0.2*red*red)))
	}
	return out
}

func colourAt(tile *image.RGBA, i int) Colour {
	p := tile.Pix[4*i:][:3]
	return Colour{float32(p[0]), float32(p[1]), float32(p[2])}
}

type histogram [256]int32

// rank returns the nth smallest value.
func (h *histogram) rank(n int) float32 {
	for value, count := range h {
		n -= int(count)
		if n <= 0 {
			return float32(value)
		}
	}
	return 255
}
