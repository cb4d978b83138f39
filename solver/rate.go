package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Rating says how hard a puzzle is.
type Rating struct {
	Level      Level          `json:"level"`
	Rating     float64        `json:"rating"`     // of the hardest step, on Sudoku Explainer's scale; a guess is 10
	Hardest    string         `json:"hardest"`    // the technique of the hardest deduction, if there is one
	Techniques map[string]int `json:"techniques"` // how many steps each technique made
	Guesses    int            `json:"guesses"`
}

// GuessRating is the least that a run with a guess is rated. Only the largest nets reach it.
const GuessRating = 10

// Rate solves a position by the candidate method and rates it by its hardest
// step. Digits that clash are an [*InputError]; any other error says that the
// position has no solution, has several, or has lost its puzzle's solution.
func Rate(p Position) (Rating, error) {
	p, err := checkedPosition(p)
	if err != nil {
		return Rating{}, err
	}
	if err := CheckSolvable(p); err != nil {
		return Rating{}, err
	}
	solution := fast.SolvePosition(p).First
	plan := reason.Plan{Unworded: true, Solution: &solution}
	return RateSteps(reason.Candidates(context.Background(), p, plan, hasOneSolution(p))), nil
}

// CheckSolvable returns nil if a position has exactly one solution. Otherwise
// its error says that the puzzle has none or several, or names the cell where
// the position's digits or candidates have lost the solution.
func CheckSolvable(p Position) error {
	switch solutions := fast.SolvePosition(p); solutions.Count {
	case 1:
		return nil
	case 2:
		c := CellCount - 1
		for solutions.First[c] == solutions.Second[c] {
			c--
		}
		digits := sudoku.DigitsOf(solutions.First[c], solutions.Second[c])
		return fmt.Errorf("the puzzle has several solutions: %s can be %s", c, prose.Or(digits.All()))
	}
	start := NewPosition(p.Givens)
	if fault, ok := start.Contradiction(); ok && fault.InCell() {
		return fmt.Errorf("the puzzle has no solution: %s has no candidate", fault.Cell)
	}
	intended := fast.Solve(p.Givens)
	for _, c := range p.Shape().Cells() {
		switch d := intended.First[c]; {
		case intended.Count != 1:
		case p.Grid[c] != 0 && p.Grid[c] != d:
			return fmt.Errorf("the position has lost the solution: %s must be %d, not %d", c, d, p.Grid[c])
		case p.Grid[c] == 0 && !p.Candidates[c].Has(d):
			return fmt.Errorf("the candidates have lost the solution: %s must be %d, which is no longer a candidate there", c, d)
		}
	}
	if intended.Count == 0 {
		return errors.New("the puzzle has no solution")
	}
	return errors.New("the position has lost the solution: its givens have several, but its digits and candidates allow none")
}

// RateSteps rates a reasoned run from its steps.
func RateSteps(steps iter.Seq[Step]) Rating {
	r := Rating{Techniques: map[string]int{}}
	for step := range steps {
		switch step.Kind {
		case KindGuess:
			r.Guesses++
		case KindDeduction:
			r.Techniques[step.Technique]++
			if step.Rating > r.Rating {
				r.Rating, r.Hardest = step.Rating, step.Technique
			}
		}
	}
	if r.Guesses > 0 {
		r.Rating = max(r.Rating, GuessRating)
	}
	r.Level = levelOf(r.Rating)
	return r
}
