package scan

import (
	"image"
	"image/draw"
	"math"
	"slices"
)

const maxSize = 9

// Mesh is where a grid's lines cross in a picture.
type Mesh struct {
	Size  int                             // cells along a side
	Nodes [maxSize + 1][maxSize + 1]Point // by row and column, from 0
}

// Turned returns the mesh with the next corner, clockwise, as its top left.
func (m Mesh) Turned() Mesh {
	turned := Mesh{Size: m.Size}
	for row := range m.Size + 1 {
		for col := range m.Size + 1 {
			turned.Nodes[row][col] = m.Nodes[col][m.Size-row]
		}
	}
	return turned
}

// Squared returns the mesh with straight lines that run along the picture's sides, as a
// screenshot's do. A mesh whose lines really slant comes back as it is.
func (m Mesh) Squared() Mesh {
	xs := m.levelLines(func(line, i int) float64 { return m.Nodes[i][line].X })
	ys := m.levelLines(func(line, i int) float64 { return m.Nodes[line][i].Y })
	squared := Mesh{Size: m.Size}
	var moves []float64
	for p := range places(image.Rect(0, 0, m.Size+1, m.Size+1)) {
		squared.Nodes[p.Y][p.X] = Point{xs[p.X], ys[p.Y]}
		moves = append(moves, squared.Nodes[p.Y][p.X].minus(m.Nodes[p.Y][p.X]).length())
	}
	if middle(moves) > 0.06*math.Abs(xs[2]-xs[1]) {
		return m
	}
	return squared
}

// levelLines returns where most of each line's nodes lie. A border that is out of step
// with the inner lines is missing, and something else was taken for it.
func (m Mesh) levelLines(at func(line, i int) float64) []float64 {
	lines, nodes := make([]float64, m.Size+1), make([]float64, m.Size+1)
	for line := range lines {
		for i := range nodes {
			nodes[i] = at(line, i)
		}
		lines[line] = middle(nodes)
	}
	pitch := (lines[m.Size-1] - lines[1]) / float64(m.Size-2)
	for border, expected := range map[int]float64{0: lines[1] - pitch, m.Size: lines[m.Size-1] + pitch} {
		if math.Abs(lines[border]-expected) > 0.04*math.Abs(pitch) {
			lines[border] = expected
		}
	}
	return lines
}

func middle(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// Cut returns a cell, counted from 0 in reading order, as a square of side pixels.
func (m Mesh) Cut(img *image.RGBA, cell, side int) *image.RGBA {
	row, col := cell/m.Size, cell%m.Size
	top, bottom := m.Nodes[row][col:], m.Nodes[row+1][col:]
	// Several samples to a pixel keep thin strokes from falling between them.
	fine := min(max(1, int(top[1].minus(top[0]).length()/float64(side)+0.6)), 4)
	step, share := 1/float64(side*fine), 1/float32(fine*fine)
	out, sums := image.NewRGBA(image.Rect(0, 0, side, side)), make([]Colour, side)
	for y := range side {
		clear(sums)
		for line := range fine {
			down := (float64(y*fine+line) + 0.5) * step
			left, right := top[0].toward(bottom[0], down), top[1].toward(bottom[1], down)
			for x := range side * fine {
				addColourAt(&sums[x/fine], img, left.toward(right, (float64(x)+0.5)*step))
			}
		}
		for x, sum := range sums {
			to := out.Pix[y*out.Stride+4*x:][:4]
			to[0], to[1], to[2], to[3] = uint8(sum[0]*share+0.5), uint8(sum[1]*share+0.5), uint8(sum[2]*share+0.5), 255
		}
	}
	return out
}

func addColourAt(sum *Colour, img *image.RGBA, p Point) {
	x0, x1, fx := between(p.X, img.Rect.Dx())
	y0, y1, fy := between(p.Y, img.Rect.Dy())
	upper, lower := img.Pix[y0*img.Stride:], img.Pix[y1*img.Stride:]
	a, b, c, d := upper[4*x0:][:3], upper[4*x1:][:3], lower[4*x0:][:3], lower[4*x1:][:3]
	wa, wb, wc, wd := (1-fx)*(1-fy), fx*(1-fy), (1-fx)*fy, fx*fy
	for i := range sum {
		sum[i] += wa*float32(a[i]) + wb*float32(b[i]) + wc*float32(c[i]) + wd*float32(d[i])
	}
}

// Straighten returns the whole grid, with side pixels to a cell.
func (m Mesh) Straighten(img *image.RGBA, side int) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, m.Size*side, m.Size*side))
	for cell := range m.Size * m.Size {
		tile := m.Cut(img, cell, side)
		draw.Draw(out, tile.Rect.Add(image.Pt(cell%m.Size, cell/m.Size).Mul(side)), tile, image.Point{}, draw.Src)
	}
	return out
}
