package picture

import (
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
)

// look is some measures of how a cell looks, in which distance means difference.
type look func(*cell) [3]float64

// penColour plays brightness down, since a thin stroke never reaches its full colour.
func penColour(c *cell) [3]float64 {
	bright, blue, red := c.ink.Pen.Split()
	return [3]float64{0.4 * float64(bright), float64(blue), float64(red)}
}

// penHue is the pen's colour as if the paper were white, which takes out the lighting.
func penHue(c *cell) [3]float64 {
	pen := c.ink.Pen
	for i := range pen {
		pen[i] *= 255 / max(c.ink.Paper[i], 30)
	}
	bright, blue, red := pen.Split()
	return [3]float64{0.2 * float64(bright), float64(blue), float64(red)}
}

func paperColour(c *cell) [3]float64 {
	bright, blue, red := c.ink.Paper.Split()
	return [3]float64{float64(bright), float64(blue), float64(red)}
}

// strokeWidth is the ink's area over its outline, on a scale where 1 is a hundredth wider.
func strokeWidth(c *cell) [3]float64 {
	ink, margin := c.ink.Plane, c.ink.W/8
	var area, outline float64
	for y := margin; y < ink.H-margin; y++ {
		for x := margin; x < ink.W-margin; x++ {
			i := y*ink.W + x
			area += float64(ink.Pix[i])
			outline += math.Hypot(float64(ink.Pix[i+1]-ink.Pix[i]), float64(ink.Pix[i+ink.W]-ink.Pix[i]))
		}
	}
	return [3]float64{100 * math.Log((area+1)/(outline+1))}
}

// from returns each cell's distance from the middle of a group.
func (l look) from(group []*cell) func(*cell) float64 {
	var middle [3]float64
	for i := range middle {
		middle[i] = median(group, func(c *cell) float64 { return l(c)[i] })
	}
	return func(c *cell) float64 {
		own := l(c)
		return math.Hypot(math.Hypot(own[0]-middle[0], own[1]-middle[1]), own[2]-middle[2])
	}
}

func (b *board) isPuzzle(cells []*cell) bool { return fast.Count(b.gridOf(cells)) == 1 }

// findGivens tells the givens from the player's digits. If nothing sets them apart, all are givens.
func (b *board) findGivens() {
	filled := b.filled()
	givens := filled
	if len(filled) > fast.FewestGivens(b.shape) {
		ways := []func([]*cell) []*cell{b.byHand, b.byHue}
		if b.screen {
			ways = []func([]*cell) []*cell{b.byColour, b.byWeight, b.byPaper, b.byHand}
		}
		for _, way := range ways {
			if found := way(filled); found != nil && len(found) < len(filled) {
				givens = found
				break
			}
		}
	}
	for _, c := range givens {
		c.given = true
	}
	if b.screen {
		b.placeRecoloured()
	}
}

// group returns the cells that look like those that rank first, if a gap parts them from the rest.
func (b *board) group(cells []*cell, l look, rank func(*cell) float64, gap float64) []*cell {
	least := fast.FewestGivens(b.shape) * 3 / 4 // some givens may be highlighted
	distance := l.from(sortedBy(cells, rank)[:least])
	cells = sortedBy(cells, distance)
	for n := least; n < len(cells); n++ {
		if inside := distance(cells[n-1]); distance(cells[n])-inside > max(gap, 0.4*inside) {
			return cells[:n]
		}
	}
	return nil
}

// byColour takes the digits in the greyest and strongest colour, unless only the others make a puzzle.
func (b *board) byColour(filled []*cell) []*cell {
	paper := median(b.cells, func(c *cell) float64 { return paperColour(c)[0] })
	showy := func(c *cell) float64 {
		bright, blue, red := c.ink.Pen.Split()
		return math.Hypot(float64(blue), float64(red)) - 0.4*math.Abs(float64(bright)-paper)
	}
	plain := b.group(filled, penColour, showy, 10)
	others := those(filled, func(c *cell) bool { return !slices.Contains(plain, c) })
	if plain != nil && len(plain) < fast.FewestGivens(b.shape) && b.isPuzzle(others) {
		return others
	}
	return plain
}

// byHue is for a photo of a screen.
func (b *board) byHue(filled []*cell) []*cell {
	showy := func(c *cell) float64 { return math.Hypot(penHue(c)[1], penHue(c)[2]) }
	return b.ifPuzzle(b.group(filled, penHue, showy, 18))
}

func (b *board) byWeight(filled []*cell) []*cell {
	widths := map[*cell][3]float64{}
	for _, c := range filled {
		widths[c] = strokeWidth(c)
	}
	width := func(c *cell) [3]float64 { return widths[c] }
	return b.ifPuzzle(b.group(filled, width, func(c *cell) float64 { return -widths[c][0] }, 10))
}

// byPaper takes the digits on a shade that no empty cell has.
func (b *board) byPaper(filled []*cell) []*cell {
	empty := those(b.cells, func(c *cell) bool { return c.digit == 0 })
	if len(empty) == 0 {
		return nil
	}
	shaded := those(filled, func(c *cell) bool {
		distance := look(paperColour).from([]*cell{c})
		return !slices.ContainsFunc(empty, func(e *cell) bool { return distance(e) < 5 })
	})
	return b.ifPuzzle(shaded)
}

func (b *board) ifPuzzle(cells []*cell) []*cell {
	if len(cells) < fast.FewestGivens(b.shape) || !b.isPuzzle(cells) {
		return nil
	}
	return cells
}

// byHand takes the printed digits. Where the pen and the print differ in colour, that counts too.
func (b *board) byHand(filled []*cell) []*cell {
	printed := those(filled, func(c *cell) bool { return c.hand < -2 })
	written := those(filled, func(c *cell) bool { return c.hand > 2 })
	if len(printed) < fast.FewestGivens(b.shape)/2 {
		return nil
	}
	fromPrint := look(penHue).from(printed)
	spread := 3 + median(printed, fromPrint)
	for _, c := range filled {
		if len(written) < 3 {
			c.hand += min(fromPrint(c)/spread-3, 3)
			continue
		}
		c.hand += min(max((fromPrint(c)-look(penHue).from(written)(c))/spread, -4), 4)
	}
	printed = those(filled, func(c *cell) bool { return c.hand < 0 })
	for _, c := range filled {
		c.doubtful = c.doubtful || math.Abs(c.hand) < 1.5
	}
	return printed
}

// placeRecoloured deals with digits in a third colour, as a selected or clashing one
// may be. They are the player's, unless the puzzle needs them. Red comes last, since
// apps use it for a mistake.
func (b *board) placeRecoloured() {
	entered := those(b.filled(), func(c *cell) bool { return !c.given })
	if len(entered) == 0 {
		return
	}
	usualPaper, usualPen := look(paperColour).from(b.cells), look(penColour).from(entered)
	odd := those(entered, func(c *cell) bool { return usualPen(c) > 45 || usualPaper(c) > 110 })
	if len(entered) <= b.shape.Size() && !b.isPuzzle(those(b.cells, func(c *cell) bool { return c.given })) {
		odd = entered
	}
	for _, c := range sortedBy(odd, func(c *cell) float64 { return penColour(c)[2] }) {
		c.doubtful = true
		if fast.Count(b.givens()) > 1 {
			c.given = true
			c.given = fast.Count(b.givens()) > 0
		}
	}
}
