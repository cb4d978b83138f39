package reason

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// costly is the rating from which techniques search for chains and nets.
const costly = 6.0

// Deduce returns the simplest deduction by any of the techniques, which must be
// in the order of [technique.All]. Unique says that the puzzle has one solution.
func Deduce(p sudoku.Position, among []technique.Technique, unique bool) (trace.Step, bool) {
	return deduce(p, among, unique, technique.Technique.Step)
}

// DeduceUnworded is [Deduce] without the step's sentence and evidence.
func DeduceUnworded(p sudoku.Position, among []technique.Technique, unique bool) (trace.Step, bool) {
	return deduce(p, among, unique, technique.Technique.UnwordedStep)
}

func deduce(p sudoku.Position, among []technique.Technique, unique bool, word technique.Wording) (trace.Step, bool) {
	b := technique.NewBoard(p, unique)
	if unique || p.Shape() != sudoku.Shape9 {
		return technique.Simplest(b, among, word)
	}
	firstCostly := slices.IndexFunc(among, func(t technique.Technique) bool { return t.Rating >= costly })
	if firstCostly < 0 {
		return technique.Simplest(b, among, word)
	}
	if step, ok := technique.Simplest(b, among[:firstCostly], word); ok || !hasFalseCandidate(p) {
		return step, ok
	}
	return technique.Simplest(b, among[firstCostly:], word)
}

// hasFalseCandidate reports whether some candidate is in no solution. On an
// open board, such as the empty one, none is, so no technique can find anything;
// and that is just where a search for chains costs most.
func hasFalseCandidate(p sudoku.Position) bool {
	unproved := p.Candidates
	for c := range sudoku.CellCount {
		for unproved[c] != 0 {
			trial := p
			trial.Place(c, unproved[c].First())
			solutions := fast.SolvePosition(trial)
			if solutions.Count == 0 {
				return true
			}
			for i := range unproved {
				unproved[i] = unproved[i].Without(solutions.First[i]).Without(solutions.Second[i])
			}
		}
	}
	return false
}
