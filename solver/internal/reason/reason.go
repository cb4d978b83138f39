// Package reason runs the two methods that reason, intuitive and candidates,
// from a position to their last step.
package reason

import (
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/intuitive"
	"github.com/pencilmark/pencilmark/solver/internal/shortpath"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
	"github.com/pencilmark/pencilmark/solver/prose"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Plan says how a run is to go.
type Plan struct {
	Only  []string    // the techniques that it may use; empty for all
	First *trace.Step // a deduction to make before any other

	Unworded bool // the candidate method's deductions need no sentence and no evidence
	// Solution, if it is known and the run is unworded, saves time and changes no step.
	Solution *sudoku.Grid
}

func (plan Plan) allows(technique string) bool {
	return len(plan.Only) == 0 || slices.Contains(plan.Only, technique)
}

// techniques returns the candidate techniques that the plan allows. The caller must not change them.
func (plan Plan) techniques() []technique.Technique {
	if len(plan.Only) == 0 {
		return technique.All()
	}
	return slices.DeleteFunc(slices.Clone(technique.All()), func(t technique.Technique) bool { return !plan.allows(t.Name) })
}

// Intuitive places digits by the intuitive techniques until none applies.
func Intuitive(ctx context.Context, start sudoku.Position, plan Plan) iter.Seq[trace.Step] {
	return run(ctx, start, plan.First, func(r *trace.Replay) trace.Step {
		grid := r.Position.Grid
		if fault, ok := findContradiction(sudoku.NewPosition(grid)); ok {
			return fault.exhausted()
		}
		if step, ok := intuitive.Simplest(grid, plan.allows); ok {
			return step
		}
		tried, empty := "None of the six intuitive techniques", grid.Shape().CellCount()-grid.Filled()
		if len(plan.Only) > 0 {
			tried = "None of the chosen techniques"
		}
		return trace.Step{Kind: trace.Stuck, Text: fmt.Sprintf(
			"%s places another digit, and %d %s still empty. The candidate method can go on from here.",
			tried, empty, prose.Plural(empty, "cell is", "cells are"))}
	})
}

// Candidates applies the simplest technique that makes progress. When none
// does it guesses, reasons on, and backtracks from a contradiction.
func Candidates(ctx context.Context, start sudoku.Position, plan Plan, unique bool) iter.Seq[trace.Step] {
	among, deduce := plan.techniques(), Deduce
	if plan.Unworded {
		deduce = DeduceUnworded
	}
	return func(yield func(trace.Step) bool) {
		var placed []sudoku.Mark // every digit that the run has placed and that still stands, in order
		next := func(r *trace.Replay) trace.Step {
			if plan.Unworded && plan.Solution != nil && len(r.Guesses()) == 0 {
				b := technique.NewBoard(r.Position, unique).Sparing(plan.Solution)
				if step, ok := technique.Simplest(b, among, technique.Technique.UnwordedStep); ok {
					return step
				}
				return guess(r.Position)
			}
			fault, broken := findContradiction(r.Position)
			if !broken {
				if step, ok := deduce(r.Position, among, unique); ok {
					return step
				}
				return guess(r.Position)
			}
			guesses := r.Guesses()
			if len(guesses) == 0 {
				return fault.exhausted()
			}
			latest := slices.Index(placed, guesses[len(guesses)-1])
			return fault.backtrack(slices.Clone(placed[latest:]))
		}
		for step := range run(ctx, start, plan.First, next) {
			placed = append(placed[:len(placed)-len(step.Remove)], step.Place...)
			if !yield(step) {
				return
			}
		}
	}
}

// Short takes the short path. Where the techniques alone do not reach the solution it
// takes the simplest, since a guess is for when nothing else is left, until they do.
func Short(ctx context.Context, start sudoku.Position, plan Plan, unique bool) iter.Seq[trace.Step] {
	among := plan.techniques()
	return func(yield func(trace.Step) bool) {
		r := trace.Replay{Position: start}
		// finish yields the steps after so many, if there is a short path from there.
		finish := func(after int64) bool {
			rest, ok := shortpath.Find(ctx, r.Position, among, unique)
			if !ok {
				return false
			}
			for i, step := range append(rest, solved(start.Shape())) {
				step.N = after + int64(i) + 1
				if ctx.Err() != nil || !yield(step) {
					break
				}
			}
			return true
		}
		if plan.First == nil && finish(0) {
			return
		}
		for step := range Candidates(ctx, start, plan, unique) {
			r.Apply(step)
			anew := step.Kind == trace.Guess || step.Kind == trace.Backtrack || step.N == 1 && plan.First != nil
			if !yield(step) || anew && finish(step.N) {
				return
			}
		}
	}
}

func solved(shape sudoku.Shape) trace.Step {
	return trace.Step{Kind: trace.Solution, Text: fmt.Sprintf(
		"Every cell is filled, and each row, column and box holds 1 to %d once. The puzzle is solved.", shape.Size())}
}

// run numbers and applies the steps that next chooses. It keeps its position
// in a Replay, so a reader who replays the steps sees just what next saw.
func run(ctx context.Context, start sudoku.Position, first *trace.Step, next func(*trace.Replay) trace.Step) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		r := trace.Replay{Position: start}
		for n := int64(1); ctx.Err() == nil; n++ {
			var step trace.Step
			switch {
			case n == 1 && first != nil:
				step = *first
			case r.Position.Grid.Full():
				step = solved(start.Shape())
			default:
				step = next(&r)
			}
			step.N = n
			r.Apply(step)
			if !yield(step) || step.Kind == trace.Solution || step.Kind == trace.Stuck || step.Kind == trace.Exhausted {
				return
			}
		}
	}
}
