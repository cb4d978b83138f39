package picture

import (
	"cmp"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/picture/neural"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	sure    = 0.85 // the chance below which a reading is doubtful
	plainly = 0.97 // the chance above which it stands even where the rules cast doubt on it
)

// rereading is another way to read a cell, with its odds against the present one.
type rereading struct {
	cell  *cell
	digit sudoku.Digit
	given bool
	odds  float64
}

// settleGivens rereads one or two doubtful cells, if that gives the givens exactly one
// solution. A clear given stays as it is, and so does every digit of the player's.
func (b *board) settleGivens() {
	givens := b.givens()
	if fast.Count(givens) == 1 {
		return
	}
	options := b.rereadings()
	var best []rereading
	highest := 0.0
	try := func(odds float64, changes ...rereading) {
		grid := givens
		for _, change := range changes {
			grid[change.cell.at] = 0
			if change.given {
				grid[change.cell.at] = change.digit
			}
		}
		if odds > highest && fast.Count(grid) == 1 {
			best, highest = changes, odds
		}
	}
	for i, first := range options {
		try(first.odds, first)
		for _, second := range options[:i] {
			if second.cell != first.cell {
				try(first.odds*second.odds, first, second)
			}
		}
	}
	for _, change := range best {
		change.cell.digit, change.cell.given, change.cell.doubtful = change.digit, change.given, true
	}
}

// rereadings returns the likeliest changes to the givens.
func (b *board) rereadings() []rereading {
	const leastOdds, most = 0.02, 20
	var options []rereading
	for _, c := range b.cells {
		if c.digit != 0 && !b.screen {
			options = append(options, rereading{c, c.digit, !c.given, math.Exp(-math.Abs(c.hand))})
		}
		if c.digit != 0 && !c.given || c.digit == 0 && c.hand > 0 && c.likeliest() != neural.Empty {
			continue
		}
		for d := range sudoku.Digit(b.shape.Size() + 1) {
			if d != c.digit {
				options = append(options, rereading{c, d, d != 0, c.chances[d] / c.chances[c.likeliest()]})
			}
		}
	}
	options = slices.DeleteFunc(options, func(r rereading) bool { return r.odds < leastOdds })
	slices.SortStableFunc(options, func(a, b rereading) int { return cmp.Compare(b.odds, a.odds) })
	return options[:min(len(options), most)]
}

// handwriting returns the cells that plainly hold a handwritten digit.
func (b *board) handwriting() []*cell {
	return those(b.filled(), func(c *cell) bool { return !c.given && c.hand > 2 && c.chances[c.digit] > plainly })
}

// dropSmudges empties and flags what a stain or a crease has made look like a player's
// digit. It is not plain, and either nothing else is handwritten or it is softer than a pen's line.
func (b *board) dropSmudges() {
	givens := those(b.cells, func(c *cell) bool { return c.given })
	if b.screen || len(givens) == 0 {
		return
	}
	width := func(c *cell) float64 { return strokeWidth(c)[0] }
	contrast := func(c *cell) float64 { return float64(c.ink.Contrast) }
	printWidth, printContrast, untouched := median(givens, width), median(givens, contrast), len(b.handwriting()) == 0
	for _, c := range b.filled() {
		soft := width(c) > printWidth+40 && contrast(c) < 0.7*printContrast
		if chance := c.chances[c.digit]; !c.given && (untouched && chance < sure || soft && chance < plainly) {
			c.digit, c.doubtful = 0, true
		}
	}
}

// flagDoubts flags what is unclear, and what the rules cast doubt on: a given that
// clashes, and a handwritten digit that is not the solution's.
func (b *board) flagDoubts() {
	givens := b.givens()
	solutions := fast.Solve(givens)
	for _, c := range b.cells {
		chance := c.chances[c.digit]
		if c.digit == 0 {
			chance += c.chances[neural.Marks]
		}
		suspect := false
		switch {
		case c.given:
			_, _, suspect = sudoku.Clash(&givens, c.at, c.digit)
			suspect = suspect || solutions.Count != 1 && chance < plainly
		case c.digit != 0 && solutions.Count == 1:
			suspect = c.digit != solutions.First[c.at] && (c.hand > 0 || chance < plainly)
		}
		c.doubtful = c.doubtful || suspect || chance < sure
	}
}
