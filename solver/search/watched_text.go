package search

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// watchedText says only what the board shows: why a program or a person made
// a move is not known.
func (sc *scene) watchedText() string {
	switch sc.Kind {
	case trace.Guess:
		return sentences(sc.written(), "It clashes with nothing.")
	case trace.Rejected:
		return sentences(sc.written(), sc.clash())
	case trace.Backtrack:
		return fmt.Sprintf("Take back %s.", placed(sc.Remove[0]))
	case trace.Erased:
		if len(sc.Remove) == 0 {
			return "Erase a square that is already empty."
		}
		return fmt.Sprintf("Erase %s.", placed(sc.Remove[0]))
	case trace.Deduction:
		return fmt.Sprintf("Rule out %s.", counted(len(sc.Eliminate), "value"))
	case trace.Solution:
		if sc.state.Board().Solved() {
			return "The board is full and nothing clashes: this is a solution."
		}
		return "This is given as a solution, but is not one."
	}
	return "The moves end here."
}

func (sc *scene) written() string {
	m := sc.Place[0]
	switch {
	case !sc.isQueens && len(sc.Remove) == 0:
		return fmt.Sprintf("Write %s at %s.", m.Digit, m)
	case !sc.isQueens:
		return fmt.Sprintf("Write %s at %s, over the %s.", m.Digit, m, sc.Remove[0].Digit)
	case len(sc.Remove) == 0:
		return fmt.Sprintf("Place a queen at %s.", m)
	case len(sc.Remove) > maxNamed:
		return fmt.Sprintf("Place a queen at %s, which lifts %d queens.", m, len(sc.Remove))
	}
	return fmt.Sprintf("Place a queen at %s, which lifts the %s at %s.", m, prose.Plural(len(sc.Remove), "queen", "queens"), prose.And(slices.Values(sc.Remove)))
}

func (sc *scene) clash() string {
	sight := sc.Evidence.Sights[0]
	return fmt.Sprintf("It clashes with %s, %s.", placed(sight.From), sharedLine(sight.From, sight.To))
}

// sharedLine says why two marks clash.
func sharedLine(a, b sudoku.Mark) string {
	switch {
	case a.Row == b.Row:
		return "in the same row"
	case a.Col == b.Col:
		return "in the same column"
	case a.Digit == 0:
		return "on the same diagonal"
	}
	return "in the same box"
}
