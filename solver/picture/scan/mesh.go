package scan

import (
	"image"
	"image/draw"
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
