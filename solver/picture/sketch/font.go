package sketch

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/pencilmark/pencilmark/solver/sudoku"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// Pen writes digits.
type Pen interface {
	// Write centres a digit of the given height on x and y.
	Write(dst *image.RGBA, d sudoku.Digit, x, y, height float64, colour color.RGBA)
	// Advance is the distance from one digit to the next, in heights.
	Advance() float64
}

// Font is a Pen that prints.
type Font struct {
	outlines    [sudoku.MaxSize + 1]sfnt.Segments
	top, bottom float64 // of the 8
	advance     float64
}

// ParseFont takes the digits of a TrueType or OpenType file.
func ParseFont(file []byte) (*Font, error) {
	parsed, err := sfnt.Parse(file)
	if err != nil {
		return nil, err
	}
	f, size := &Font{}, fixed.I(256)
	for d := 1; d < len(f.outlines); d++ {
		glyph, err := parsed.GlyphIndex(nil, rune('0'+d))
		if err != nil || glyph == 0 {
			return nil, fmt.Errorf("the font has no %d", d)
		}
		if f.outlines[d], err = parsed.LoadGlyph(nil, glyph, size, nil); err != nil {
			return nil, err
		}
		advance, err := parsed.GlyphAdvance(nil, glyph, size, font.HintingNone)
		if err != nil {
			return nil, err
		}
		f.advance = max(f.advance, float64(advance))
	}
	eight := f.outlines[8].Bounds()
	f.top, f.bottom = float64(eight.Min.Y), float64(eight.Max.Y)
	return f, nil
}

// Advance is that of the widest digit.
func (f *Font) Advance() float64 { return f.advance / (f.bottom - f.top) }

// Write prints a digit.
func (f *Font) Write(dst *image.RGBA, d sudoku.Digit, x, y, height float64, colour color.RGBA) {
	area := Around(x, y, 0.8*height)
	bounds, scale := f.outlines[d].Bounds(), height/(f.bottom-f.top)
	left := x - float64(area.Min.X) - scale*float64(bounds.Min.X+bounds.Max.X)/2
	top := y - float64(area.Min.Y) - scale*(f.top+f.bottom)/2
	path := vector.NewRasterizer(area.Dx(), area.Dy())
	for _, segment := range f.outlines[d] {
		var xs, ys [3]float32
		for i, p := range segment.Args {
			xs[i], ys[i] = float32(left+scale*float64(p.X)), float32(top+scale*float64(p.Y))
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			path.MoveTo(xs[0], ys[0])
		case sfnt.SegmentOpLineTo:
			path.LineTo(xs[0], ys[0])
		case sfnt.SegmentOpQuadTo:
			path.QuadTo(xs[0], ys[0], xs[1], ys[1])
		case sfnt.SegmentOpCubeTo:
			path.CubeTo(xs[0], ys[0], xs[1], ys[1], xs[2], ys[2])
		}
	}
	mask := image.NewAlpha(area)
	path.Draw(mask, area, image.Opaque, image.Point{})
	Paint(dst, mask, colour)
}

// Around returns the pixels within reach of x and y.
func Around(x, y, reach float64) image.Rectangle {
	return image.Rect(int(math.Floor(x-reach)), int(math.Floor(y-reach)), int(x+reach)+1, int(y+reach)+1)
}
