package exercise

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// choice is some marks of which exactly one is true: the candidates of a cell,
// or the places of a digit in a house.
type choice struct {
	marks []solver.Mark
	house []solver.House // empty for a cell
}

// narrowestChoice returns the choice with the fewest options that has a candidate among them.
func narrowestChoice(p *solver.Position, m solver.Mark) (narrowest choice) {
	for d := range p.Candidates[m.Cell()].All() {
		narrowest.marks = append(narrowest.marks, m.Cell().Mark(d))
	}
	for _, house := range p.Shape().HousesOf(m.Cell()) {
		places := choice{house: []solver.House{house}}
		for _, c := range p.Shape().CellsOf(house) {
			if p.Candidates[c].Has(m.Digit) {
				places.marks = append(places.marks, c.Mark(m.Digit))
			}
		}
		if len(places.marks) < len(narrowest.marks) {
			narrowest = places
		}
	}
	return narrowest
}

// tiedGuesses returns the other guesses that have as few options as a reasoning
// method's own. It breaks such ties by a look ahead that no reader is asked to make.
func tiedGuesses(p solver.Position, made solver.Step) []solver.Step {
	own := made.Place[0]
	fewest := len(narrowestChoice(&p, own).marks)
	var ties []solver.Step
	for _, cell := range p.Shape().Cells() {
		for d := range p.Candidates[cell].All() {
			m := cell.Mark(d)
			c := narrowestChoice(&p, m)
			if m == own || len(c.marks) > fewest {
				continue
			}
			text := fmt.Sprintf("%s is one of %d options, and no choice has fewer. The method happens to try %s.", piece(m), len(c.marks), piece(own))
			ties = append(ties, solver.Step{
				N: made.N, Kind: solver.KindGuess, Place: []solver.Mark{m}, Text: text,
				Evidence: solver.Evidence{Houses: c.house, Groups: []solver.Group{{Role: solver.RolePattern, Marks: c.marks}}},
			})
		}
	}
	return ties
}
