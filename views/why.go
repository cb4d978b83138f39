package views

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/views/exercise"
)

// Why is the question "why not this digit?", asked of one cell at one step.
type Why struct {
	Clock
	Run     Run
	Now     solver.Position
	Asked   string // the cell's name as it was typed; empty until one is picked
	Problem string
	Cell    solver.Cell
	Digit   solver.Digit    // the one that was picked, if any
	Steps   [10]solver.Step // by digit, the step that took it from the cell's candidates
}

// answer is what is said of one digit.
type answer struct {
	text     string
	href     string // of the step that is meant, if any
	link     string
	possible bool
}

func (w Why) answer(d solver.Digit) answer {
	c, start, step := w.Cell, w.Run.Start, w.Steps[d]
	switch {
	case w.Now.Candidates[c].Has(d):
		return answer{text: "Still possible.", possible: true}
	case start.Givens[c] == d:
		return answer{text: "It is the given.", possible: true}
	case start.Givens[c] != 0:
		return answer{text: fmt.Sprintf("%s is the given %d.", c, start.Givens[c])}
	case start.Grid[c] == d:
		return answer{text: "It was entered before this run began.", possible: true}
	case step.N != 0:
		return answer{
			text: w.stepReason(d, step), possible: w.Now.Grid[c] == d,
			href: w.stepHref(step.N), link: fmt.Sprintf("Step %s, %s", Number(step.N), StepTitle(step)),
		}
	}
	if peer, house, ok := exercise.Clash(&start.Givens, c, d); ok {
		return answer{text: fmt.Sprintf("The given %d at %s is in the same %s.", d, peer, house.Shape())}
	}
	before := answer{text: "It was struck out before this run began."}
	if peer, house, ok := exercise.Clash(&start.Grid, c, d); ok {
		before.text = fmt.Sprintf("The %d at %s, entered before this run began, is in the same %s.", d, peer, house.Shape())
	} else if start.Grid[c] != 0 {
		before.text = fmt.Sprintf("%s was %d before this run began.", c, start.Grid[c])
	}
	if w.Run.ParentID != "" {
		before.link = "Ask the run that it branches from"
		before.href = fmt.Sprintf("/runs/%s?step=%d&panel=why&cell=%s&digit=%d", w.Run.ParentID, w.Run.ParentStep, c, d)
	}
	return before
}

func (w Why) stepReason(d solver.Digit, step solver.Step) string {
	verb := "placed"
	if step.Kind == solver.KindGuess {
		verb = "guessed"
	}
	for _, m := range step.Eliminate {
		if m == w.Cell.Mark(d) {
			return step.Text
		}
	}
	for _, m := range step.Place {
		if m.Cell() == w.Cell {
			return fmt.Sprintf("It %s %d here.", verb, m.Digit)
		}
		var placed solver.Grid
		placed[m.Cell()] = m.Digit
		if peer, house, ok := exercise.Clash(&placed, w.Cell, d); ok {
			return fmt.Sprintf("It %s %d at %s, in the same %s.", verb, d, peer, house.Shape())
		}
	}
	return step.Text
}
