package trace

import (
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

// Frame is one level of the call stack, and of the search tree.
type Frame struct {
	Square    sudoku.Mark   // the cell of its latest try; for queens the row, with no column
	Tries     []Try         // every guess made here so far, oldest first; of a program, the latest 32
	Remaining sudoku.Digits // for a method that lists a cell's digits, what is left of the list

	Item    problem.Item  // what it works on
	Name    string        // of the item: "r4c7", "row 2" or "5 in box 3"
	Untried []sudoku.Mark // the item's options that fit, and are yet to be guessed
}

// Try is a guess, with the subtree of the search that follows from it.
type Try struct {
	Guess           sudoku.Mark
	Step            int64 // the step that made the guess
	Undone          int64 // the step that took it back, or 0 if it stands
	SolutionsBefore int64 // how many solutions had been found before it
	Solutions       int64 // how many have been found in its subtree
	Rejected        bool  // it clashed when it was written
}

// Stack returns the frames that have made a guess, outermost first. Each one's
// last try stands, except that of a frame which a backtrack has just returned to.
func (r *SearchReplay) Stack() []Frame {
	stack := make([]Frame, 0, r.depth+1)
	for _, f := range r.frames[:r.depth+1] {
		if len(f.tries) > 0 {
			stack = append(stack, r.describeFrame(&f))
		}
	}
	return stack
}

func (r *SearchReplay) describeFrame(f *frame) Frame {
	out := Frame{Square: r.rules.Mark(problem.Option{Variable: f.latest().option.Variable}), Item: f.item, Name: r.rules.ItemName(f.item)}
	for _, t := range f.tries {
		if t.undone == 0 {
			t.solutionsAfter = r.counts.Solutions
		}
		out.Tries = append(out.Tries, Try{
			Guess: r.rules.Mark(t.option), Step: t.step, Undone: t.undone, Rejected: t.rejected,
			SolutionsBefore: t.solutionsBefore, Solutions: t.solutionsAfter - t.solutionsBefore,
		})
	}
	if f.tried == 0 {
		return out
	}
	left := f.open &^ f.tried
	for n := range left.All() {
		out.Untried = append(out.Untried, r.rules.Mark(r.rules.OptionOf(f.item, n)))
	}
	if r.header.Rejects != InTurn && r.header.Problem.IsSudoku() && r.rules.IsVariable(f.item) {
		out.Remaining = sudoku.Digits(left)
	}
	return out
}

// RuledOutAt returns the step whose removals keep an option out of its domain,
// or 0 if none does. An option that clashes with the board needs no removal.
func (r *SearchReplay) RuledOutAt(o problem.Option) int64 {
	at := slices.IndexFunc(r.trail, func(x ruling) bool { return x.variable == o.Variable && x.values.Has(o.Value) })
	if at < 0 {
		return 0
	}
	for _, f := range slices.Backward(r.frames[:r.depth]) {
		if f.trail <= at {
			return f.latest().step
		}
	}
	return 1 // the deduction before the first guess
}

// Clone returns a replay that goes on independently.
func (r *SearchReplay) Clone() *SearchReplay {
	c := *r
	c.trail, c.rewrites, c.frames, c.move = slices.Clone(r.trail), slices.Clone(r.rewrites), slices.Clone(r.frames), move{}
	for i := range c.frames {
		c.frames[i].tries = slices.Clone(c.frames[i].tries)
	}
	return &c
}
