// Package intuitive finds the moves of a person with a newspaper and a pen.
// No candidate is written or remembered, so a step is made from the placed
// digits alone, and ends by placing one more.
package intuitive

import (
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Technique is one of the six ways of seeing a digit.
type Technique struct {
	Name, Title string
	Aliases     []string
	Rating      float64 // the lowest that an instance can have
}

const (
	uniqueSolution         = "unique-solution"
	basicElimination       = "basic-elimination"
	blockElimination       = "block-elimination"
	unitElimination        = "unit-elimination"
	residualSolution       = "residual-solution"
	rectangularElimination = "rectangular-elimination"
)

// All returns the six techniques, simplest first.
func All() []Technique {
	return []Technique{
		{uniqueSolution, "Unique solution", []string{"唯一解法", "full house"}, 1.0},
		{basicElimination, "Basic elimination", []string{"基础摒除法", "cross-hatching", "hidden single"}, 1.2},
		{blockElimination, "Block elimination", []string{"区块摒除法", "pointing", "claiming"}, 1.7},
		{unitElimination, "Unit elimination", []string{"单元摒除法", "组合摒除法", "box-box interaction"}, 1.9},
		{residualSolution, "Residual solution", []string{"唯余解法", "naked single"}, 2.3},
		{rectangularElimination, "Rectangular elimination", []string{"矩形摒除法", "X-Wing"}, 3.2},
	}
}

// form is one way to apply a technique, with its own rating.
type form struct {
	technique string
	rating    float64
	find      func(g *sudoku.Grid, allowed func(technique string) bool) iter.Seq[trace.Step]
}

// forms are tried in this order. A unit proves whatever a block on a line
// proves, so it must come first or it would never appear.
var forms = []form{
	{uniqueSolution, 1.0, lastCell},
	{basicElimination, 1.2, lastPlace(sudoku.Shape.Boxes)},
	{basicElimination, 1.5, lastPlace(sudoku.Shape.Lines)},
	{blockElimination, 1.7, lastPlaceAfter(blockInBox)},
	{unitElimination, 1.9, lastPlaceAfter(unit, blockInBox)},
	{blockElimination, 1.9, lastPlaceAfter(blockOnLine, blockInBox)},
	{residualSolution, 2.3, lastDigit},
	{rectangularElimination, 3.2, lastPlaceAfter(rectangle, blockInBox, unit, blockOnLine)},
}

// Simplest returns the simplest step that uses only the allowed techniques.
func Simplest(g sudoku.Grid, allowed func(technique string) bool) (trace.Step, bool) {
	for step := range steps(g, allowed, allowed) {
		return step, true
	}
	return trace.Step{}, false
}

// Find yields each placement that a technique makes, by its simplest proof.
func Find(g sudoku.Grid, technique string) iter.Seq[trace.Step] {
	return steps(g, func(name string) bool { return name == technique }, func(string) bool { return true })
}

// steps yields the steps of the wanted techniques, which may lean on the allowed ones.
func steps(g sudoku.Grid, wanted, allowed func(string) bool) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		var reported []sudoku.Mark
		for _, f := range forms {
			if !wanted(f.technique) {
				continue
			}
			for step := range f.find(&g, allowed) {
				if slices.Contains(reported, step.Place[0]) {
					continue
				}
				reported = append(reported, step.Place[0])
				step.Kind, step.Technique, step.Rating = trace.Deduction, f.technique, f.rating
				if !yield(step) {
					return
				}
			}
		}
	}
}

// A house holds every digit, so its last empty cell takes the one it lacks.
func lastCell(g *sudoku.Grid, _ func(string) bool) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		shape := g.Shape()
		for _, h := range shape.BoxesThenLines() {
			empty := sight.Empty(g, shape.In(h))
			if empty.Len() != 1 {
				continue
			}
			c := empty.First()
			_, seen := sight.OfCell(g, c)
			d := (shape.Digits() &^ seen).First()
			if d != 0 && !yield(trace.Step{
				Place:    empty.Marks(d),
				Evidence: trace.Evidence{Houses: []sudoku.House{h}},
				Text: fmt.Sprintf("%s has %s digits and one empty cell. The missing digit is %d, so %s is %d.",
					prose.Capital(h.String()), prose.Count(shape.Size()-1), d, c, d),
			}) {
				return
			}
		}
	}
}

// A cell that sees every digit but one can only hold that one.
func lastDigit(g *sudoku.Grid, _ func(string) bool) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		for c, left := range sudoku.NewPosition(*g).Candidates {
			if left.Len() != 1 {
				continue
			}
			c, d := sudoku.Cell(c), left.First()
			houses := g.Shape().HousesOf(c)
			sights, seen := sight.OfCell(g, c)
			if !yield(trace.Step{
				Place: []sudoku.Mark{c.Mark(d)}, Eliminate: ruledOut(sights),
				Evidence: trace.Evidence{Houses: houses[:], Sights: sights},
				Text: fmt.Sprintf("Look along the row and the column of %s, and round its box: they already hold %s. Only %d is left, so %s is %d.",
					c, prose.And(seen.All()), d, c, d),
			}) {
				return
			}
		}
	}
}

func ruledOut(sights []trace.Sight) []sudoku.Mark {
	marks := make([]sudoku.Mark, len(sights))
	for i, s := range sights {
		marks[i] = s.To
	}
	return marks
}
