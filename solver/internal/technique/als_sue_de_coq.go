package technique

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// sector is one of the three parts of a Sue de Coq.
type sector struct {
	cells  sudoku.Cells
	digits sudoku.Digits
}

// Cells where a line crosses a box (the core) have at least two candidates too
// many. Add cells from the line and from the box that share none of the core's
// digits, until there are as many cells as digits. No digit can be used twice
// within its house, so every one is needed.
func sueDeCoqs(b *Board) findings {
	return b.sueDeCoqsAmong(func(_ sector, line, box sudoku.Cells) (_, _ sudoku.Cells) { return line, box })
}

// smallSueDeCoqs looks only where a lone cell can be one of the two sectors.
func smallSueDeCoqs(b *Board) findings {
	return b.sueDeCoqsAmong(func(core sector, line, box sudoku.Cells) (_, _ sudoku.Cells) {
		loneInLine, withInBox := b.loneSectors(core, line, box)
		loneInBox, withInLine := b.loneSectors(core, box, line)
		return loneInLine.Or(withInLine), loneInBox.Or(withInBox)
	})
}

// loneSectors returns those of one house's cells that have only digits of the
// core, and those of the other house's cells that could go with one of them.
func (b *Board) loneSectors(core sector, one, other sudoku.Cells) (lone, partners sudoku.Cells) {
	for c := range one.All() {
		if b.Candidates[c]&^core.digits != 0 {
			continue
		}
		apart := other
		for d := range b.Candidates[c].All() {
			apart = apart.Minus(b.places[d])
		}
		if !apart.Empty() {
			lone, partners = lone.With(c), partners.Or(apart)
		}
	}
	return lone, partners
}

// sueDeCoqsAmong takes a core's sectors from the cells that narrow keeps of its line and its box.
func (b *Board) sueDeCoqsAmong(narrow func(core sector, line, box sudoku.Cells) (_, _ sudoku.Cells)) (all findings) {
	var inLine, inBox []sector
	for _, line := range sudoku.Shape9.Lines() {
		for _, box := range sudoku.Shape9.Boxes() {
			crossing := sudoku.Shape9.In(line).And(sudoku.Shape9.In(box)).And(b.empty)
			if crossing.Len() < 2 {
				continue
			}
			b.eachSubset(crossing, func(cells sudoku.Cells, digits sudoku.Digits) {
				if cells.Len() < 2 || digits.Len() < cells.Len()+2 {
					return
				}
				core := sector{cells, digits}
				others := b.empty.Minus(cells)
				lineCells, boxCells := narrow(core, others.And(sudoku.Shape9.In(line)), others.And(sudoku.Shape9.In(box)))
				if lineCells.Empty() || boxCells.Empty() {
					return
				}
				inLine = b.sectors(inLine[:0], lineCells, core)
				if len(inLine) == 0 {
					return
				}
				inBox = b.sectors(inBox[:0], boxCells, core)
				for _, l := range inLine {
					for _, x := range inBox {
						apart := l.digits&x.digits&digits == 0 && !l.cells.Meets(x.cells)
						if apart && l.digitsUsedUp(core)+x.digitsUsedUp(core) == digits.Len()-cells.Len() {
							all.add(b.sueDeCoq(line, box, core, l, x))
						}
					}
				}
			})
		}
	}
	return all
}

// digitsUsedUp is how many of the core's digits a sector must use up.
func (s sector) digitsUsedUp(core sector) int { return s.cells.Len() - (s.digits &^ core.digits).Len() }

// sectors appends the groups of some cells of a house that relieve the core and
// leave some of its digits for the other house.
func (b *Board) sectors(to []sector, among sudoku.Cells, core sector) []sector {
	b.eachSubset(among, func(cells sudoku.Cells, digits sudoku.Digits) {
		if s := (sector{cells, digits}); core.digits&^digits != 0 && s.digitsUsedUp(core) > 0 {
			to = append(to, s)
		}
	})
	return to
}

func (b *Board) sueDeCoq(line, box sudoku.House, core, inLine, inBox sector) finding {
	size := core.cells.Len() + inLine.cells.Len() + inBox.cells.Len()
	f := finding{rating: plusTenths(sueDeCoqRating, pairTenths(min(inLine.cells.Len(), inBox.cells.Len()), size)), size: size, cells: size}
	lineDigits, boxDigits := inLine.digits|core.digits&^inBox.digits, inBox.digits|core.digits&^inLine.digits
	for d := range lineDigits.All() {
		f.strikes[d] = b.placesIn(line, d).Minus(core.cells.Or(inLine.cells))
	}
	for d := range boxDigits.All() {
		f.strikes[d] = f.strikes[d].Or(b.placesIn(box, d).Minus(core.cells.Or(inBox.cells)))
	}
	f.explain = func(eliminated []sudoku.Mark) (trace.Evidence, string) {
		var coreOnly string
		if rest := core.digits &^ (inLine.digits | inBox.digits); rest != 0 {
			coreOnly = fmt.Sprintf("; A can also hold %s", prose.And(rest.All()))
		}
		return trace.Evidence{
				Houses: []sudoku.House{line, box},
				Groups: []trace.Group{b.group(trace.Set, core.cells), b.group(trace.Set, inLine.cells), b.group(trace.Set, inBox.cells)},
			}, fmt.Sprintf("Set A (%s) shares %s with set B and %s with set C. A and B can hold one each of %[5]s; A and C, one each of %[6]s%[7]s. "+
				"That is just %[4]s digits for %[4]s cells, so each is needed there, and goes from the rest of its %[8]s or box: %s.",
				prose.And(core.cells.All()), line, box, prose.Count(size),
				prose.And(inLine.digits.All()), prose.And(inBox.digits.All()), coreOnly, line.Shape(), prose.Eliminated(eliminated))
	}
	return f
}
