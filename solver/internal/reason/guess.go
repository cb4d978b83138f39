package reason

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// choice is some marks of which exactly one is true: the candidates of a cell,
// or the places of a digit in a house.
type choice struct {
	marks []sudoku.Mark
	house []sudoku.House // empty for a cell
}

// guess takes the first option of the narrowest choice. Of equally narrow ones
// it takes that whose options all lead furthest, which keeps the search small.
// It never looks at the solution.
func guess(p sudoku.Position) trace.Step {
	choices := narrowestChoices(&p)
	best, furthest := choices[0], 0
	for _, c := range choices {
		if len(c.marks) != 2 {
			break
		}
		both := reach(p, c.marks[0]) * reach(p, c.marks[1])
		if both > furthest {
			best, furthest = c, both
		}
	}
	m := best.marks[0]
	options := fmt.Sprintf("%s can be %s", m, prose.Or(p.Candidates[m.Cell()].All()))
	if len(best.house) > 0 {
		options = fmt.Sprintf("in %s, the digit %d can go in %s", best.house[0], m.Digit, prose.Or(slices.Values(best.marks)))
	}
	return trace.Step{
		Kind: trace.Guess, Place: []sudoku.Mark{m},
		Evidence: trace.Evidence{Houses: best.house, Groups: []trace.Group{{Role: trace.Pattern, Marks: best.marks}}},
		Text: fmt.Sprintf("No technique in use makes progress, so guess where the choice is smallest: %s. Try %d in %s, and take it back if it leads to a contradiction.",
			options, m.Digit, m),
	}
}

// narrowestChoices returns every choice that has the fewest options.
func narrowestChoices(p *sudoku.Position) []choice {
	var narrowest []choice
	offer := func(c choice) {
		switch {
		case len(c.marks) == 0:
		case narrowest == nil || len(c.marks) < len(narrowest[0].marks):
			narrowest = []choice{c}
		case len(c.marks) == len(narrowest[0].marks):
			narrowest = append(narrowest, c)
		}
	}
	shape := p.Shape()
	for _, c := range shape.Cells() {
		var marks []sudoku.Mark
		for d := range p.Candidates[c].All() {
			marks = append(marks, c.Mark(d))
		}
		offer(choice{marks: marks})
	}
	for _, h := range shape.Houses() {
		for d := range shape.Digits().All() {
			var marks []sudoku.Mark
			for _, c := range shape.CellsOf(h) {
				if p.Candidates[c].Has(d) {
					marks = append(marks, c.Mark(d))
				}
			}
			offer(choice{marks, []sudoku.House{h}})
		}
	}
	return narrowest
}

// reach counts the candidates that a mark, and the singles that follow it,
// clear away. A contradiction clears them all.
func reach(p sudoku.Position, m sudoku.Mark) int {
	before := countCandidates(&p)
	p.Place(m.Cell(), m.Digit)
	for was := (sudoku.Grid{}); was != p.Grid; {
		was = p.Grid
		for _, h := range p.Shape().Houses() {
			if !placeSingleIn(&p, h) {
				return before
			}
		}
	}
	return before - countCandidates(&p)
}

// placeSingleIn places a single of the house, if it has one. It reports false
// if the house can no longer be completed.
func placeSingleIn(p *sudoku.Position, h sudoku.House) bool {
	shape := p.Shape()
	var placed, once, twice sudoku.Digits
	for _, c := range shape.CellsOf(h) {
		if p.Grid[c] == 0 && p.Candidates[c] == 0 {
			return false
		}
		placed = placed.With(p.Grid[c])
		twice |= once & p.Candidates[c]
		once |= p.Candidates[c]
	}
	for _, c := range shape.CellsOf(h) {
		single := p.Candidates[c]
		if single.Len() > 1 {
			single &^= twice
		}
		if single != 0 {
			p.Place(c, single.First())
			break
		}
	}
	return placed|once == shape.Digits()
}

func countCandidates(p *sudoku.Position) int {
	n := 0
	for _, digits := range p.Candidates {
		n += digits.Len()
	}
	return n
}
