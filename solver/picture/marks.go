package picture

import (
	"image"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/picture/scan"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// markSide is the side, in pixels, at which a cell is cut out for reading its marks.
const markSide = 120

// glyph is one pencil mark, enlarged and read as a digit.
type glyph struct {
	cell    *cell
	box     image.Rectangle
	chances [neural.Classes]float64
}

func (g glyph) digit() sudoku.Digit {
	digits := g.chances[1 : sudoku.MaxSize+1]
	return sudoku.Digit(1 + slices.Index(digits, slices.Max(digits)))
}

// place is the digit that belongs where the glyph stands, if marks have fixed places.
func (g glyph) place() sudoku.Digit {
	third := func(from, to int) int {
		offset := float64(from+to)/(2*markSide) - 0.5
		return 1 + int(min(max(math.Round(offset/0.26), -1), 1))
	}
	return sudoku.Digit(1 + 3*third(g.box.Min.Y, g.box.Max.Y) + third(g.box.Min.X, g.box.Max.X))
}

// readMarks reads the small digits by their shapes. If most stand in their fixed places, the place decides.
func (b *board) readMarks() {
	var glyphs []glyph
	for i, c := range b.cells {
		marked := c.likeliest() == neural.Marks
		if c.digit != 0 || !marked && !b.screen {
			continue
		}
		found := b.glyphsIn(c, scan.Distances(b.mesh.Cut(b.img, i, markSide), c.ink.Paper))
		if len(found) == 1 && b.tallAsHandwriting(found[0]) {
			c.digit, c.doubtful = found[0].digit(), true
			continue
		}
		c.doubtful = c.doubtful || marked && len(found) == 0
		glyphs = append(glyphs, found...)
	}
	inPlace := 0
	for _, g := range glyphs {
		if g.digit() == g.place() {
			inPlace++
		}
	}
	fixed := 3*inPlace > 2*len(glyphs)
	for _, g := range glyphs {
		d, c := g.digit(), g.cell
		unclear := g.chances[d] < sure || !b.screen
		if fixed {
			unclear = d != g.place() && g.chances[d] > sure
			if !unclear {
				d = g.place()
			}
		}
		c.doubtful = c.doubtful || unclear || c.marks.Has(d) || !b.shape.Digits().Has(d)
		c.marks = c.marks.With(d) & b.shape.Digits()
	}
}

// tallAsHandwriting reports whether a glyph is rather one of the digits of a player who writes small.
func (b *board) tallAsHandwriting(g glyph) bool {
	written := b.handwriting()
	return len(written) > 0 && b.shape.Digits().Has(g.digit()) &&
		float64(g.box.Dy())/markSide > 0.75*median(written, (*cell).height)/scan.InkSide
}

// glyphsIn finds the blots of a mark's height in a cell's ink.
func (b *board) glyphsIn(c *cell, ink scan.Plane) (glyphs []glyph) {
	const faintest, shortest, tallest = 24, markSide * 0.075, markSide * 0.42
	inside := eraseLines(ink).Inset(1)
	strongest := slices.Max(ink.Pix)
	if strongest < faintest {
		return nil
	}
	mask, inked := make([]bool, len(ink.Pix)), 0.33*strongest
	for i, value := range ink.Pix {
		mask[i] = value > inked
	}
	for blot := range scan.Regions(mask, ink.W) {
		box := blot.Bounds()
		atSide := box.Min.X < inside.Min.X || box.Max.X > inside.Max.X
		atEnd := box.Min.Y < inside.Min.Y || box.Max.Y > inside.Max.Y
		switch height := float64(box.Dy()); {
		case atSide && box.Dx() < markSide/20, atEnd && box.Dy() < markSide/16:
			// What is left of a line.
		case atSide && atEnd && ink.Pix[nearestCorner(box, inside.Inset(-1))] > inked:
			// What a round highlight leaves bare, which may hide a mark.
			c.doubtful = c.doubtful || c.likeliest() == neural.Marks
		case height >= shortest && height <= tallest:
			glyphs = append(glyphs, b.readBlot(c, ink, blot)...)
		case height < shortest && blot.Area() > 30, height > tallest && box.Dx() < markSide*3/4:
			c.doubtful = true
		}
	}
	return glyphs
}

// nearestCorner returns the pixel in the corner of area that the box is nearest to.
func nearestCorner(box, area image.Rectangle) int {
	corner := area.Min
	if box.Min.X+box.Max.X > markSide {
		corner.X = area.Max.X - 1
	}
	if box.Min.Y+box.Max.Y > markSide {
		corner.Y = area.Max.Y - 1
	}
	return corner.Y*markSide + corner.X
}

// eraseLines clears the rows and columns near the cell's sides that are inked nearly
// all along, and returns what lies within them.
func eraseLines(ink scan.Plane) image.Rectangle {
	const faint = 10
	var lines [][2]int // each is a start and a step
	var depths [4]int  // left, right, top and bottom
	for depth := range markSide / 7 {
		far := markSide - 1 - depth
		for side, line := range [][2]int{{depth, markSide}, {far, markSide}, {depth * markSide, 1}, {far * markSide, 1}} {
			inked := 0
			for i := range markSide {
				if ink.Pix[line[0]+i*line[1]] > faint {
					inked++
				}
			}
			if depth < 3 || inked > markSide*7/8 {
				lines, depths[side] = append(lines, line), depth+1
			}
		}
	}
	for _, line := range lines {
		for i := range markSide {
			ink.Pix[line[0]+i*line[1]] = 0
		}
	}
	return image.Rect(depths[0], depths[2], markSide-depths[1], markSide-depths[3])
}

// readBlot reads a blot as one digit or as several that touch, whichever reads best.
func (b *board) readBlot(c *cell, ink scan.Plane, blot scan.Region) []glyph {
	box := blot.Bounds()
	aspect := float64(box.Dx()) / float64(box.Dy())
	var best []glyph
	highest := math.Inf(-1)
	for count := max(1, int(aspect/1.05+0.99)); count <= min(max(1, int(aspect/0.42)), sudoku.MaxSize); count++ {
		var inputs []neural.Input
		pieces := cutBlot(ink, box, count)
		for _, piece := range pieces {
			inputs = append(inputs, enlarge(ink, piece))
		}
		var glyphs []glyph
		score := 0.0
		for i, output := range b.network.Run(inputs) {
			g := glyph{c, pieces[i], output.Chances()}
			score += math.Log(g.chances[g.digit()]) - 0.05
			if i > 0 && g.digit() <= glyphs[i-1].digit() {
				score -= 2 // marks in a line are in order
			}
			glyphs = append(glyphs, g)
		}
		if score > highest {
			best, highest = glyphs, score
		}
	}
	return best
}

// cutBlot cuts a box into nearly equal pieces, each time through the column with the least ink.
func cutBlot(ink scan.Plane, box image.Rectangle, count int) (pieces []image.Rectangle) {
	for ; count > 1; count-- {
		width := box.Dx() / count
		cut, least := box.Min.X+width, float32(math.Inf(1))
		for x := box.Min.X + width*2/3; x <= box.Min.X+width*5/4; x++ {
			var sum float32
			for y := box.Min.Y; y < box.Max.Y; y++ {
				sum += ink.Pix[y*ink.W+x]
			}
			if sum < least {
				cut, least = x, sum
			}
		}
		pieces = append(pieces, image.Rect(box.Min.X, box.Min.Y, cut, box.Max.Y))
		box.Min.X = cut
	}
	return append(pieces, box)
}

// enlarge shows what is in a box as if it were the digit of a cell of its own.
func enlarge(ink scan.Plane, box image.Rectangle) neural.Input {
	side := max(box.Dx()+4, 2*box.Dy())
	alone := scan.NewPlane(side, side)
	left, top := (side-box.Dx())/2, (side-box.Dy())/2
	padded := box.Inset(-1).Intersect(image.Rect(0, 0, ink.W, ink.H))
	for y := padded.Min.Y; y < padded.Max.Y; y++ {
		copy(alone.Pix[(top+y-box.Min.Y)*side+left+padded.Min.X-box.Min.X:], ink.Pix[y*ink.W:][padded.Min.X:padded.Max.X])
	}
	strongest := slices.Max(alone.Pix) + 1
	for i := range alone.Pix {
		alone.Pix[i] /= strongest
	}
	return neural.FrameOf(alone).View(alone)
}
