package reason

import (
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Choice is some marks of which exactly one is true: the candidates of a cell,
// or the places of a digit in a house.
type Choice struct {
	Marks []sudoku.Mark
	house []sudoku.House // empty for a cell
}

func choiceInCell(p *sudoku.Position, c sudoku.Cell) Choice {
	var marks []sudoku.Mark
	for d := range p.Candidates[c].All() {
		marks = append(marks, c.Mark(d))
	}
	return Choice{Marks: marks}
}

func choiceInHouse(p *sudoku.Position, h sudoku.House, d sudoku.Digit) Choice {
	var marks []sudoku.Mark
	for _, c := range p.Shape().CellsOf(h) {
		if p.Candidates[c].Has(d) {
			marks = append(marks, c.Mark(d))
		}
	}
	return Choice{marks, []sudoku.House{h}}
}

// Evidence draws the choice's options.
func (c Choice) Evidence() trace.Evidence {
	return trace.Evidence{Houses: c.house, Groups: []trace.Group{{Role: trace.Pattern, Marks: c.Marks}}}
}

// NarrowestChoiceWith returns, of the choices that offer a candidate, the one with the fewest options.
func NarrowestChoiceWith(p *sudoku.Position, m sudoku.Mark) Choice {
	narrowest := choiceInCell(p, m.Cell())
	for _, h := range p.Shape().HousesOf(m.Cell()) {
		if places := choiceInHouse(p, h, m.Digit); len(places.Marks) < len(narrowest.Marks) {
			narrowest = places
		}
	}
	return narrowest
}

// narrowestChoices returns every choice that has the fewest options.
func narrowestChoices(p *sudoku.Position) []Choice {
	var narrowest []Choice
	offer := func(c Choice) {
		switch {
		case len(c.Marks) == 0:
		case narrowest == nil || len(c.Marks) < len(narrowest[0].Marks):
			narrowest = []Choice{c}
		case len(c.Marks) == len(narrowest[0].Marks):
			narrowest = append(narrowest, c)
		}
	}
	shape := p.Shape()
	for _, c := range shape.Cells() {
		offer(choiceInCell(p, c))
	}
	for _, h := range shape.Houses() {
		for d := range shape.Digits().All() {
			offer(choiceInHouse(p, h, d))
		}
	}
	return narrowest
}
