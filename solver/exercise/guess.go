package exercise

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/reason"
)

// tiedGuesses returns the other guesses that have as few options as a reasoning
// method's own. It breaks such ties by a look ahead that no reader is asked to make.
func tiedGuesses(p solver.Position, made solver.Step) []solver.Step {
	own := made.Place[0]
	fewest := len(reason.NarrowestChoiceWith(&p, own).Marks)
	var ties []solver.Step
	for _, cell := range p.Shape().Cells() {
		for d := range p.Candidates[cell].All() {
			m := cell.Mark(d)
			c := reason.NarrowestChoiceWith(&p, m)
			if m == own || len(c.Marks) > fewest {
				continue
			}
			text := fmt.Sprintf("%s is one of %d options, and no choice has fewer. The method happens to try %s.", piece(m), len(c.Marks), piece(own))
			ties = append(ties, solver.Step{N: made.N, Kind: solver.KindGuess, Place: []solver.Mark{m}, Text: text, Evidence: c.Evidence()})
		}
	}
	return ties
}
