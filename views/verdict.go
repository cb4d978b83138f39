package views

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// Verdict says what a puzzle turns out to be, and which cells show it.
func Verdict(givens solver.Grid, solutions solver.Solutions) (string, []solver.Mark) {
	switch solutions.Count {
	case 1:
		if givens.Full() {
			return "This grid is already full, and correct.", nil
		}
		return "This puzzle has exactly one solution.", nil
	case 0:
		start := solver.NewPosition(givens)
		if fault, ok := start.Contradiction(); ok && fault.InCell() {
			return fmt.Sprintf("This puzzle has no solution: %s has no candidate.", fault.Cell), []solver.Mark{fault.Cell.Mark(0)}
		}
		return "This puzzle has no solution, so check it for a slip.", nil
	}
	var cells []solver.Mark
	for _, c := range givens.Shape().Cells() {
		if solutions.First[c] != solutions.Second[c] {
			cells = append(cells, c.Mark(0))
		}
	}
	return fmt.Sprintf("This puzzle has several solutions: two of them differ at %s.", CellList(cells, 8)), cells
}
