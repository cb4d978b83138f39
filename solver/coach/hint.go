package coach

import (
	"fmt"

	"github.com/pencilmark/pencilmark/solver"
)

// Advice is what can be said of a board.
type Advice struct {
	Mistakes []Claim       // oldest first; with any, there is no Step
	Partial  []solver.Cell // marked, but never with a digit that they need: taken as not yet marked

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
func (l *Log) AdviseDespiteMistakes(n int64) (a Advice) {
	if l.solutions.Count == 0 {
		return a
	}
	known, _ := l.sift(l.claims(n))
	marked := known
	for c := range solver.CellCount {
		if marks := l.Moves[n].Marks[c]; marks != 0 && !marked.narrow(c, marks) {
			a.Partial = append(a.Partial, c)
		}
	}
	if len(a.Partial) > 0 {
		// This player notes only some candidates, so a lone mark need not be a single.
		if step, ok := solver.Hint(known.Position); ok && len(step.Place) > 0 {
			a.Position, a.Step = known.Position, step
			return a
		}
	}
	var ok bool
	a.Position = marked.Position
	if a.Step, ok = solver.Hint(a.Position); !ok && !Complete(a.Position.Grid) {
		a.Step = beyondTechnique(a.Position)
	}
	return a
}

// beyondTechnique gives a digit for the cell with the fewest candidates; where there are several solutions, for one in which two differ.
func beyondTechnique(p solver.Position) solver.Step {
	solutions := solver.SolvePosition(p)
	best, fewest := solver.Cell(0), 10
	for c := range solver.CellCount {
		if n := p.Candidates[c].Len(); p.Grid[c] == 0 && n < fewest && solutions.First[c] != solutions.Second[c] {
			best, fewest = c, n
		}
	}
	d := solutions.First[best]
	step := solver.Step{Kind: Revealed, Place: []solver.Mark{best.Mark(d)}}
	step.Text = fmt.Sprintf("No technique that Pencilmark knows makes progress here, so this digit comes from the solution: %s is %d.", best, d)
	if solutions.Count > 1 {
		step.Kind = Choice
		step.Text = fmt.Sprintf("There is more than one way to finish, so logic cannot decide %s: both %d and %d lead to a solution. Take %[2]d, say.", best, d, solutions.Second[best])
	}
	return step
}
