package reason

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// guess takes the first option of the narrowest choice. Of equally narrow ones
// it takes that whose options all lead furthest, which keeps the search small.
// It never looks at the solution.
func guess(p sudoku.Position) trace.Step {
	choices := narrowestChoices(&p)
	best, furthest := choices[0], 0
	for _, c := range choices {
		if len(c.Marks) != 2 {
			break
		}
		both := reach(p, c.Marks[0]) * reach(p, c.Marks[1])
		if both > furthest {
			best, furthest = c, both
		}
	}
	m := best.Marks[0]
	options := fmt.Sprintf("%s can be %s", m, prose.Or(p.Candidates[m.Cell()].All()))
	if len(best.house) > 0 {
		options = fmt.Sprintf("in %s, the digit %d can go in %s", best.house[0], m.Digit, prose.Or(slices.Values(best.Marks)))
	}
	return trace.Step{
		Kind: trace.Guess, Place: []sudoku.Mark{m}, Evidence: best.Evidence(),
		Text: fmt.Sprintf("No technique in use makes progress, so guess where the choice is smallest: %s. Try %d in %s, and take it back if it leads to a contradiction.",
			options, m.Digit, m),
	}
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
