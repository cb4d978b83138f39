package player

import (
	"github.com/pencilmark/pencilmark/handlers/web"
	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

// jumps find the step of a search that "?jump=NAME" leads to from the current one.
var jumps = map[string]func(*Replay) (int64, error){
	"over": stepOver, "out": stepOut, "change": nextChange, "backtrack": nextBacktrack, "solution": nextSolution,
}

func (r *Replay) jump(name string) error {
	find, ok := jumps[name]
	if !ok {
		return web.Invalid("There is no jump called %.40q.", name)
	}
	if !isSearch(r.Saved) {
		return web.Invalid("Only a search has the jump %q.", name)
	}
	step, err := find(r)
	if err != nil {
		return err
	}
	return r.MoveTo(step)
}

func nextBacktrack(r *Replay) (int64, error) { return r.nextOrStay(store.AnyBacktrack(), "backtrack") }

func nextSolution(r *Replay) (int64, error) {
	return r.nextOrStay(store.NthSolution(r.Frame.Search.Counts().Solutions+1), "solution")
}

// stepOver goes to the backtrack that takes this guess back. From any other
// step, it steps over the guess that comes next.
func stepOver(r *Replay) (int64, error) {
	if r.Frame.Step.Kind != solver.KindGuess {
		if err := r.MoveTo(r.Step + 1); err != nil || r.Frame.Step.Kind != solver.KindGuess {
			return r.Step, err
		}
	}
	return r.whenBelow(r.Frame.Search.Depth())
}

// stepOut goes to the backtrack that gives up the cell being worked on.
func stepOut(r *Replay) (int64, error) {
	depth := r.Frame.Search.Depth()
	if r.Frame.Step.Kind == solver.KindGuess {
		depth--
	}
	return r.whenBelow(depth)
}

// whenBelow finds where a subtree ends. One that is never left ends with the run.
func (r *Replay) whenBelow(depth int) (int64, error) {
	step, err := r.Store.NextStep(r.Context, r.Saved, r.Step, store.DepthBelow(depth))
	if step == 0 {
		step = r.Last
	}
	return step, err
}

func nextChange(r *Replay) (int64, error) {
	square, err := r.chosenSquare()
	if err != nil {
		return 0, err
	}
	rules := r.Frame.Search.Rules()
	variable := rules.Option(square).Variable
	return r.nextOrStay(store.ChangeOf(variable), "change of "+rules.Name(variable))
}

// nextOrStay finds the next step that meets a goal, or else says that none does.
func (r *Replay) nextOrStay(goal store.Goal, what string) (int64, error) {
	step, err := r.Store.NextStep(r.Context, r.Saved, r.Step, goal)
	if step == 0 || step > r.Last {
		r.Note = "No " + what + " comes after this step."
		if r.Running {
			r.Note = "No " + what + " after this step has been recorded yet."
		}
		return r.Step, err
	}
	return step, err
}
