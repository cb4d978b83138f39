// Package sketch draws boards as Sudoku apps do, to train and test the reading of pictures.
package sketch

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Board is what a picture shows.
type Board struct {
	Givens, Grid sudoku.Grid
	Marks        [sudoku.CellCount]sudoku.Digits
}

// Draw returns a screenshot. The grid's top left corner is at the style's Margin.
func Draw(b Board, s Style) *image.RGBA {
	shape := b.Grid.Shape()
	side := shape.Size() * s.Cell
	bounds := image.Rect(0, 0, side+2*s.Margin.X, side+2*s.Margin.Y)
	img := image.NewRGBA(bounds)
	fill(img, bounds, s.Page)
	for _, c := range shape.Cells() {
		s.drawCell(img, &b, c)
	}
	s.drawLines(img, shape)
	if s.Keypad {
		s.drawKeypad(img, shape)
	}
	return img
}

func (s Style) square(row, col int) image.Rectangle {
	return image.Rect(0, 0, s.Cell, s.Cell).Add(s.Margin).Add(image.Pt(col-1, row-1).Mul(s.Cell))
}

func (s Style) drawCell(img *image.RGBA, b *Board, c sudoku.Cell) {
	square, size := s.square(c.Row(), c.Col()), float64(s.Cell)
	x, y := float64(square.Min.X)+size/2, float64(square.Min.Y)+size/2
	pen, paper, ink := s.EnteredPen, s.Paper, s.Entered
	if b.Givens[c] != 0 {
		pen, paper, ink = s.GivenPen, s.GivenPaper, s.Given
	}
	fill(img, square, paper)
	if highlight, ok := s.Highlights[c]; ok {
		highlight.draw(img, square)
		if highlight.Ink.A != 0 {
			ink = highlight.Ink
		}
	}
	if d := b.Grid[c]; d != 0 {
		pen.Write(img, d, x, y+s.Drop*size, s.DigitHeight*size, ink)
		return
	}
	count, height := b.Marks[c].Len(), s.MarkHeight
	corners := [sudoku.MaxSize]sudoku.Digit{1, 3, 7, 9, 2, 8, 4, 6, 5}
	nth := 0
	for d := range b.Marks[c].All() {
		place := d
		if s.Layout == Corners {
			place = corners[nth]
		}
		spread := 0.43 - s.MarkHeight/2
		dx, dy := float64(int(place-1)%3-1)*spread, float64(int(place-1)/3-1)*spread
		if s.Layout == Centre {
			height = min(s.MarkHeight, 0.86/(float64(count)*s.MarkPen.Advance()))
			dx, dy = (float64(nth)-float64(count-1)/2)*height*s.MarkPen.Advance(), 0
		}
		s.MarkPen.Write(img, d, x+dx*size, y+dy*size, height*size, s.Mark)
		nth++
	}
}

func (h Highlight) draw(img *image.RGBA, square image.Rectangle) {
	if h.Form == Filled {
		fill(img, square, h.Paper)
		return
	}
	mask, half := image.NewAlpha(square), float64(square.Dx())/2
	for i := range mask.Pix {
		x, y := float64(i%mask.Stride)+0.5-half, float64(i/mask.Stride)+0.5-half
		cover := 0.88*half - math.Hypot(x, y)
		if h.Form == Outlined {
			cover = max(math.Abs(x), math.Abs(y)) - 0.87*half
		}
		mask.Pix[i] = uint8(255 * min(max(cover+0.5, 0), 1))
	}
	Paint(img, mask, h.Paper)
}

func (s Style) drawLines(img *image.RGBA, shape sudoku.Shape) {
	side := shape.Size() * s.Cell
	for _, thick := range []bool{false, true} {
		width, colour := s.ThinWidth, s.Thin
		if thick {
			width, colour = s.ThickWidth, s.Thick
		}
		for line := range shape.Size() + 1 {
			if s.NoBorder && line%shape.Size() == 0 {
				continue
			}
			at := line*s.Cell - width/2
			if thick == (line%shape.BoxCols() == 0) {
				fill(img, image.Rect(at, 0, at+width, side).Add(s.Margin), colour)
			}
			if thick == (line%shape.BoxRows() == 0) {
				fill(img, image.Rect(0, at, side, at+width).Add(s.Margin), colour)
			}
		}
	}
}

// drawKeypad puts a row of buttons under the grid, in line with its columns.
func (s Style) drawKeypad(img *image.RGBA, shape sudoku.Shape) {
	for d := range shape.Digits().All() {
		button := s.square(shape.Size()+1, int(d)).Add(image.Pt(0, s.Cell/4))
		fill(img, button.Inset(1), s.Thin)
		fill(img, button.Inset(1+s.ThinWidth), s.Paper)
		middle := button.Min.Add(button.Max).Div(2)
		s.EnteredPen.Write(img, d, float64(middle.X), float64(middle.Y), s.DigitHeight*float64(s.Cell), s.Entered)
	}
}

func fill(img *image.RGBA, area image.Rectangle, colour color.RGBA) {
	draw.Draw(img, area, image.NewUniform(colour), image.Point{}, draw.Src)
}

// Paint lays a colour on through a mask, where the mask lies.
func Paint(dst *image.RGBA, mask *image.Alpha, colour color.RGBA) {
	draw.DrawMask(dst, mask.Rect, image.NewUniform(colour), image.Point{}, mask, mask.Rect.Min, draw.Over)
}
