package player

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/views"
)

// Why is the question "why not this digit?", asked of one cell at one step.
type Why struct {
	Cursor
	Run      Run
	Now      solver.Position
	Asked    string // the cell's name as it was typed; empty until one is picked
	Problem  string
	Cell     solver.Cell
	Digit    solver.Digit    // the one that was picked, if any
	Steps    [10]solver.Step // by digit, the step that took it from the cell's candidates
	Removals [10]int         // by digit, which of that step's removals did, from 1, if it was inference
}

// ReadStack fills in Steps and the cell's candidates for a search, which keeps
// no candidates. Unless inference has removed a digit, the first guess that still
// stands in its way rules it out, and so does a try of it here that led to a dead end.
func (w *Why) ReadStack(stack []solver.SearchFrame) {
	var open solver.Digits
	shape := w.Now.Shape()
	for d := range shape.Digits().All() {
		if _, _, taken := sudoku.Clash(&w.Run.Start.Grid, w.Cell, d); taken || w.Run.Start.Grid[w.Cell] != 0 || w.Removals[d] != 0 {
			continue
		}
		w.Steps[d] = firstInTheWay(shape, stack, w.Cell, d)
		if w.Steps[d].N == 0 {
			open = open.With(d)
		}
	}
	w.Now.Candidates[w.Cell] = open
}

func firstInTheWay(shape solver.Shape, stack []solver.SearchFrame, c solver.Cell, d solver.Digit) solver.Step {
	for _, frame := range stack {
		for _, try := range frame.Tries {
			at := try.Guess.Cell()
			switch {
			case try.Undone != 0 && try.Guess == c.Mark(d):
				text := fmt.Sprintf("It took back the %d that step %s guessed here, which led to a dead end.", d, views.Number(try.Step))
				return solver.Step{N: try.Undone, Kind: solver.KindBacktrack, Text: text}
			case try.Undone == 0 && (at == c || try.Guess.Digit == d && shape.Sees(at, c)):
				return solver.Step{N: try.Step, Kind: solver.KindGuess, Place: []solver.Mark{try.Guess}}
			}
		}
	}
	return solver.Step{}
}

// answer is what is said of one digit.
type answer struct {
	text     string
	href     string // of the step that is meant, if any
	link     string
	otherRun bool // that step is not one of this player's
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
	case w.Removals[d] != 0:
		return answer{
			text: step.Text, href: w.Href("step", fmt.Sprint(step.N), "link", fmt.Sprint(w.Removals[d])),
			link: fmt.Sprintf("Step %s, removal %d", views.Number(step.N), w.Removals[d]),
		}
	case step.N != 0:
		return answer{
			text: w.stepReason(d, step), possible: w.Now.Grid[c] == d,
			href: w.stepHref(step.N), link: fmt.Sprintf("Step %s, %s", views.Number(step.N), views.StepTitle(step)),
		}
	}
	if peer, house, ok := sudoku.Clash(&start.Givens, c, d); ok {
		return answer{text: fmt.Sprintf("The given %d at %s is in the same %s.", d, peer, house.Shape())}
	}
	before := answer{text: "It was struck out before this run began."}
	if peer, house, ok := sudoku.Clash(&start.Grid, c, d); ok {
		before.text = fmt.Sprintf("The %d at %s, entered before this run began, is in the same %s.", d, peer, house.Shape())
	} else if start.Grid[c] != 0 {
		before.text = fmt.Sprintf("%s was %d before this run began.", c, start.Grid[c])
	}
	if w.Run.ParentID != "" {
		before.link, before.otherRun = "Ask the run that it branches from", true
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
		placed := w.Now.Shape().EmptyGrid()
		placed[m.Cell()] = m.Digit
		if peer, house, ok := sudoku.Clash(&placed, w.Cell, d); ok {
			return fmt.Sprintf("It %s %d at %s, in the same %s.", verb, d, peer, house.Shape())
		}
	}
	return step.Text
}
