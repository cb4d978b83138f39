// Package sight draws lines of sight from placed digits to the cells that they
// rule out, using as few of the digits as will do.
package sight

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Holders returns the cells that hold d.
func Holders(g *sudoku.Grid, d sudoku.Digit) sudoku.Cells {
	var holders sudoku.Cells
	for c := range sudoku.CellCount {
		if g[c] == d {
			holders = holders.With(c)
		}
	}
	return holders
}

// Seen returns every cell that one of the cells sees.
func Seen(shape sudoku.Shape, cells sudoku.Cells) sudoku.Cells {
	var seen sudoku.Cells
	for c := range cells.All() {
		seen = seen.Or(shape.Peers(c))
	}
	return seen
}

// Empty returns those of the cells that hold no digit.
func Empty(g *sudoku.Grid, cells sudoku.Cells) sudoku.Cells {
	for c := range cells.All() {
		if g[c] != 0 {
			cells = cells.Without(c)
		}
	}
	return cells
}

// OfDigit returns one line to each of the targets that a placed d sees, and
// the cells that the lines start from, which are as few as possible.
func OfDigit(g *sudoku.Grid, d sudoku.Digit, targets sudoku.Cells) (sights []trace.Sight, sources sudoku.Cells) {
	shape, holders := g.Shape(), Holders(g, d)
	targets = targets.And(Seen(shape, holders))
	for n, found := 0, false; !found; n++ {
		sources, found = cover(shape, holders, targets, n)
	}
	for c := range targets.All() {
		sights = append(sights, Line(sources.And(shape.Peers(c)), c, d))
	}
	return sights, sources
}

// cover looks for at most n of the holders that see all the targets between them.
func cover(shape sudoku.Shape, holders, targets sudoku.Cells, n int) (sudoku.Cells, bool) {
	if targets.Empty() || n == 0 {
		return sudoku.Cells{}, targets.Empty()
	}
	for c := range holders.And(shape.Peers(targets.First())).All() {
		if rest, ok := cover(shape, holders, targets.Minus(shape.Peers(c)), n-1); ok {
			return rest.With(c), true
		}
	}
	return sudoku.Cells{}, false
}

// Line returns the line of sight for d to a cell from the nearest of the
// sources, preferring one that runs along a row or a column.
func Line(sources sudoku.Cells, to sudoku.Cell, d sudoku.Digit) trace.Sight {
	length := func(from sudoku.Cell) int {
		down, across := from.Row()-to.Row(), from.Col()-to.Col()
		if down != 0 && across != 0 {
			return 100 + down*down + across*across
		}
		return down*down + across*across
	}
	from := slices.MinFunc(slices.Collect(sources.All()), func(a, b sudoku.Cell) int { return length(a) - length(b) })
	return trace.Sight{From: from.Mark(d), To: to.Mark(d)}
}

// OfCell returns a line to c from one copy of each digit that it sees.
func OfCell(g *sudoku.Grid, c sudoku.Cell) (sights []trace.Sight, seen sudoku.Digits) {
	shape := g.Shape()
	for d := range shape.Digits().All() {
		if holders := Holders(g, d).And(shape.Peers(c)); !holders.Empty() {
			sights = append(sights, Line(holders, c, d))
			seen = seen.With(d)
		}
	}
	return sights, seen
}

// RuleOut starts a clause about the sources of some lines: "the 5 at r1c1
// rules out", or "the 5s at r1c1 and r2c7 rule out".
func RuleOut(d sudoku.Digit, sources sudoku.Cells) string {
	if sources.Len() == 1 {
		return fmt.Sprintf("the %d at %s rules out", d, sources.First())
	}
	return fmt.Sprintf("the %ds at %s rule out", d, prose.And(sources.All()))
}
