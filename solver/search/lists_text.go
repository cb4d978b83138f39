package search

import (
	"fmt"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

func (sc *scene) listsText() string {
	opening, finding := fmt.Sprintf("No empty cell has fewer candidates than %s.", sc.name()), "Its list is empty"
	if sc.Resumed {
		opening, finding = sc.back(), "Its list is used up"
	} else if sc.state.info.ByColumns {
		opening = fmt.Sprintf("The next empty cell down the columns is %s.", sc.name())
	}
	if sc.Kind == trace.Guess {
		return sentences(opening, sc.clashes(), sc.listGuess())
	}
	if passed := sc.flownOver(); len(passed) > 0 {
		sc.Evidence.Groups = append(sc.Evidence.Groups, trace.Group{Role: trace.Pattern, Marks: passed})
	}
	return sentences(opening, sc.clashes(), sc.retreat(finding))
}

func (sc *scene) listGuess() string {
	digit := sc.Place[0].Digit
	switch {
	case sc.Resumed && sc.Left == 0:
		return fmt.Sprintf("Guess %s, the last digit on its list.", digit)
	case sc.Resumed:
		return fmt.Sprintf("Guess %s, the next digit on its list, which leaves %s.", digit, prose.And(sc.Left.All()))
	case sc.Left == 0:
		return fmt.Sprintf("Its list holds only %s, so guess %[1]s.", digit)
	}
	return fmt.Sprintf("Its list is %s: guess the smallest, %s.", prose.And(sc.Open.All()), digit)
}

// flownOver returns the givens that a backtrack passes on its way up the columns.
func (sc *scene) flownOver() []sudoku.Mark {
	if !sc.state.info.ByColumns || sc.Kind != trace.Backtrack || !sc.rules.IsVariable(sc.Item) {
		return nil
	}
	return GivensBetween(sc.state.Grid(), sc.rules.Mark(problem.Option{Variable: problem.Variable(sc.Item)}), sc.Remove[0])
}

// GivensBetween returns what a method that goes down the columns passes, as it
// flies back from one cell to an earlier one.
func GivensBetween(grid sudoku.Grid, from, to sudoku.Mark) (passed []sudoku.Mark) {
	size := grid.Shape().Size()
	place := func(m sudoku.Mark) int { return (m.Col-1)*size + m.Row - 1 }
	for i := place(from) - 1; i > place(to); i-- {
		cell := sudoku.CellAt(i%size+1, i/size+1)
		passed = append(passed, cell.Mark(grid[cell]))
	}
	return passed
}

func (sc *scene) flight() string {
	passed := sc.flownOver()
	switch {
	case len(passed) == 0:
		return ""
	case len(passed) >= maxNamed:
		return fmt.Sprintf("fly back past %d givens and ", len(passed))
	}
	return fmt.Sprintf("fly back past the %s at %s and ", prose.Plural(len(passed), "given", "givens"), prose.And(slices.Values(passed)))
}
