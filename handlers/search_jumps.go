package handlers

import (
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

func init() {
	for name, find := range map[string]func(*replay) (int64, error){
		"over": stepOver, "out": stepOut, "change": nextChange,
		"backtrack": func(r *replay) (int64, error) { return r.nextOrStay(store.AnyBacktrack(), "backtrack") },
		"solution": func(r *replay) (int64, error) {
			return r.nextOrStay(store.NthSolution(r.frame.Search.Counts().Solutions+1), "solution")
		},
	} {
		jumps[name] = func(r *replay) (int64, error) {
			if !isSearch(r.run) {
				return 0, invalid("Only a search has the jump %q.", name)
			}
			return find(r)
		}
	}
}

// stepOver goes to the backtrack that takes this guess back. From any other
// step, it steps over the guess that comes next.
func stepOver(r *replay) (int64, error) {
	if r.frame.Step.Kind != solver.KindGuess {
		if err := r.moveTo(r.Step + 1); err != nil || r.frame.Step.Kind != solver.KindGuess {
			return r.Step, err
		}
	}
	return r.whenBelow(r.frame.Search.Depth())
}

// stepOut goes to the backtrack that gives up the cell being worked on.
func stepOut(r *replay) (int64, error) {
	depth := r.frame.Search.Depth()
	if r.frame.Step.Kind == solver.KindGuess {
		depth--
	}
	return r.whenBelow(depth)
}

// whenBelow finds where a subtree ends. One that is never left ends with the run.
func (r *replay) whenBelow(depth int) (int64, error) {
	step, err := r.store.NextStep(r.ctx, r.run, r.Step, store.DepthBelow(depth))
	if step == 0 {
		step = r.Last
	}
	return step, err
}

func nextChange(r *replay) (int64, error) {
	square, err := r.chosenSquare()
	if err != nil {
		return 0, err
	}
	rules := r.frame.Search.Rules()
	variable := rules.Option(square).Variable
	return r.nextOrStay(store.ChangeOf(variable), "change of "+rules.Name(variable))
}

// nextOrStay finds the next step that meets a goal, or else says that none does.
func (r *replay) nextOrStay(goal store.Goal, what string) (int64, error) {
	step, err := r.store.NextStep(r.ctx, r.run, r.Step, goal)
	if step == 0 || step > r.Last {
		r.Note = "No " + what + " comes after this step."
		if r.Running {
			r.Note = "No " + what + " after this step has been recorded yet."
		}
		return r.Step, err
	}
	return step, err
}
