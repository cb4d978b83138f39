package coach

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// Advice is what can be said of a board.
type Advice struct {
	Mistakes []Claim // oldest first; with any, there is no Step

	Position solver.Position // the digits and candidates that Step rests on
	Step     solver.Step     // the simplest deduction; or else a [Choice], or a digit [Revealed]
}

// What a hint gives where no technique makes progress.
const (
	Choice   solver.Kind = "choice"   // the cell has more than one right digit
	Revealed solver.Kind = "revealed" // the digit is taken from the solution
)

// Advise looks at the board of move n. It has nothing to say of a puzzle with no solution, or of a solved one.
func (l *Log) Advise(n int64) Advice {
	if mistakes := l.Mistakes(n); len(mistakes) > 0 {
		return Advice{Mistakes: mistakes}
	}
	return l.AdviseDespiteMistakes(n)
}

// Mistakes returns those that stand on the board of move n, oldest first.
func (l *Log) Mistakes(n int64) []Claim {
	if l.solutions.Count == 0 {
		return nil
	}
	_, mistakes := l.sift(l.claims(n))
	return mistakes
}

// AdviseDespiteMistakes looks at the board of move n as if its mistakes had not been made.
func (l *Log) AdviseDespiteMistakes(n int64) Advice {
	if l.solutions.Count == 0 {
		return Advice{}
	}
	known, _ := l.sift(l.claims(n))
	step, ok := solver.Hint(known.Position)
	if !ok && !Complete(known.Grid) {
		step = beyondTechnique(known.Position)
	}
	return Advice{Position: known.Position, Step: step}
}

// Marks returns the marks with which "do it" leaves the cells that the step strikes from: all
// their other candidates. A mark must be there to be struck, so where a partly marked
// cell lacks it, the marks in first are pencilled in beforehand, as a move of their own.
func (a Advice) Marks(written Pencilling) (first, then map[solver.Cell]solver.Digits) {
	first, then = map[solver.Cell]solver.Digits{}, map[solver.Cell]solver.Digits{}
	after := After(a.Position, a.Step)
	for _, m := range a.Step.Eliminate {
		c := m.Cell()
		then[c] = after.Candidates[c]
		if written[c] != 0 && !written[c].Has(m.Digit) {
			first[c] = a.Position.Candidates[c]
		}
	}
	return first, then
}

// beyondTechnique gives a digit for the cell with the fewest candidates; where there are several solutions, for one in which two differ.
func beyondTechnique(p solver.Position) solver.Step {
	solutions := solver.SolvePosition(p)
	best, fewest := solver.Cell(0), p.Shape().Size()+1
	for _, c := range p.Shape().Cells() {
		if n := p.Candidates[c].Len(); p.Grid[c] == 0 && n < fewest && solutions.First[c] != solutions.Second[c] {
			best, fewest = c, n
		}
	}
	d := solutions.First[best]
	step := solver.Step{Kind: Revealed, Place: []solver.Mark{best.Mark(d)}}
	tried := "knows"
	if p.Shape() != solver.Shape9 {
		tried = "uses on a small board"
	}
	step.Text = fmt.Sprintf("No technique that Pencilmark %s makes progress here, so this digit comes from the solution: %s is %d.", tried, best, d)
	if solutions.Count > 1 {
		step.Kind = Choice
		step.Text = fmt.Sprintf("There is more than one way to finish, so logic cannot decide %s: both %d and %d lead to a solution. Take %[2]d, say.", best, d, solutions.Second[best])
	}
	return step
}
