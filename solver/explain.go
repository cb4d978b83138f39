package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/fast"
	"github.com/pencilmark/pencilmark/solver/internal/intuitive"
	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// Options says how [Explain] is to solve. The zero value is the candidate
// method with every technique.
type Options struct {
	Method     Method   // Intuitive or Candidates
	Techniques []string // use only these, by name or alias; empty for all
	First      *Step    // make this deduction first, such as one from [Find]
	Path       Path     // SimplestPath, or for Candidates, ShortPath
}

// Explain solves a position as a person would. Its steps are numbered from 1,
// and the last is a solution, stuck or exhausted, unless ctx ends first. A
// [Replay] of them gives each position on the way.
//
// A puzzle with no solution, or several, is not an error. Digits that clash
// are an [*InputError].
func Explain(ctx context.Context, p Position, o Options) (iter.Seq[Step], error) {
	method, err := ParseMethod(string(o.Method))
	if err != nil {
		return nil, err
	}
	if method.IsSearch() {
		return nil, fmt.Errorf("the method %s searches and has no techniques to explain: choose %s or %s", method, Intuitive, Candidates)
	}
	path, err := o.Path.For(method)
	if err == nil {
		p, err = checkedPosition(p)
	}
	if err != nil {
		return nil, err
	}
	plan := reason.Plan{First: o.First}
	for _, name := range o.Techniques {
		t, err := lookupFor(method, name)
		if err != nil {
			return nil, err
		}
		plan.Only = append(plan.Only, t.Name)
	}
	if o.First != nil {
		if err := checkFirstStep(p, *o.First); err != nil {
			return nil, err
		}
	}
	if method == Intuitive {
		return reason.Intuitive(ctx, p, plan), nil
	}
	if path == ShortPath {
		return reason.Short(ctx, p, plan, hasOneSolution(p)), nil
	}
	return reason.Candidates(ctx, p, plan, hasOneSolution(p)), nil
}

// Find returns every instance of a technique in a position, whether or not a
// simpler one applies, numbered from 1. With no name it returns those of every
// candidate technique, the simplest technique first. Techniques that assume one
// solution find nothing in a puzzle that has several. Naming a technique that does
// not suit the board is an error: see [Technique.Suits].
func Find(p Position, name string) ([]Step, error) {
	var only Technique
	p, err := checkedPosition(p)
	if err == nil && name != "" {
		only, err = lookupOn(p.Shape(), name)
	}
	if err != nil {
		return nil, err
	}
	var steps []Step
	if only.Method() == Intuitive {
		steps = slices.Collect(intuitive.Find(p.Grid, only.Name))
	}
	board := technique.NewBoard(p, hasOneSolution(p))
	defer board.Release()
	for _, t := range technique.All() {
		if name == "" || t.Name == only.Name {
			steps = slices.AppendSeq(steps, t.Steps(board))
		}
	}
	for i := range steps {
		steps[i].N = int64(i + 1)
	}
	return steps, nil
}

// Hint returns the simplest deduction of the candidate method, if there is one.
// It trusts the position: from a wrong digit it draws wrong conclusions.
func Hint(p Position) (Step, bool) {
	p, err := checkedPosition(p)
	if err != nil {
		return Step{}, false
	}
	step, ok := reason.Deduce(p, technique.All(), hasOneSolution(p))
	if ok {
		step.N = 1
	}
	return step, ok
}

// hasOneSolution asks of the givens alone, as the uniqueness techniques do.
func hasOneSolution(p Position) bool { return fast.Count(p.Givens) == 1 }

// checkedPosition refuses digits that clash, and drops any candidate that a
// placed digit already forbids.
func checkedPosition(p Position) (Position, error) {
	if p.Givens == (Grid{}) {
		p.Givens = p.Shape().EmptyGrid()
	}
	if p.Givens.Shape() != p.Shape() {
		return p, &InputError{Message: fmt.Sprintf("the givens are %s, but the grid is %s", p.Givens.Shape(), p.Shape())}
	}
	for _, g := range []Grid{p.Givens, p.Grid} {
		if err := g.Validate(); err != nil {
			return p, err
		}
	}
	for c, allowed := range NewPosition(p.Grid).Candidates {
		p.Candidates[c] &= allowed
	}
	return p, nil
}

func checkFirstStep(p Position, first Step) error {
	marks := slices.Concat(first.Place, first.Eliminate)
	if first.Kind != KindDeduction || len(marks) == 0 || len(first.Remove) > 0 {
		return errors.New("the first step must be a deduction that places a digit or eliminates a candidate")
	}
	for i, m := range marks {
		if m.Digit == 0 || !p.Shape().HasMark(m) {
			return fmt.Errorf("the first step names %d in %s, but rows, columns and digits run from 1 to %d", m.Digit, m, p.Shape().Size())
		}
		if i < len(first.Place) {
			if !p.Candidates[m.Cell()].Has(m.Digit) {
				return fmt.Errorf("the first step places %d in %s, where it is not a candidate", m.Digit, m)
			}
			p.Place(m.Cell(), m.Digit)
		}
	}
	return nil
}
