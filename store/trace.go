package store

import (
	"context"
	"iter"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// Frame is a run as it stands after one of its steps.
type Frame struct {
	Step    solver.Step         // zero at the start
	Before  solver.Position     // what the step was made from; of a search, with candidates only if it uses them
	After   solver.Position     // what it leads to
	Guesses []solver.Mark       // a reasoned trace's guesses still standing after it
	Search  *solver.SearchState // a search's state after it
	Earlier *solver.SearchState // and before it; nil at the start
}

// Frame reads the run after step n, in the same time whatever n is.
func (s *Store) Frame(ctx context.Context, run Run, n int64) (Frame, error) {
	return s.FrameReader(run).Frame(ctx, n)
}

// FrameReader reads the frames of one run, and is quickest when asked for them in order.
type FrameReader struct {
	store  *Store
	run    Run
	cursor *chunk.Cursor // in a search, after the step that was read last
}

// FrameReader returns a reader of a run. It is not safe for concurrent use.
func (s *Store) FrameReader(run Run) *FrameReader { return &FrameReader{store: s, run: run} }

// Frame reads the run after step n. The next call may change the frame's Search.
func (r *FrameReader) Frame(ctx context.Context, n int64) (frame Frame, err error) {
	switch {
	case n < 0 || n > r.run.Steps:
		return frame, Errorf(Invalid, "There is no step %d: this run has steps 0 to %d.", n, r.run.Steps)
	case r.run.Method.IsSearch():
		frame, err = r.searchFrame(ctx, n)
	default:
		frame, err = r.store.reasonedFrame(ctx, r.run, n)
	}
	return frame, r.store.explain(err)
}

// Steps yields the saved steps from one number to another, both included, in
// flat memory. It ends after an error.
func (s *Store) Steps(ctx context.Context, run Run, from, to int64) iter.Seq2[solver.Step, error] {
	read := s.reasonedSteps
	if run.Method.IsSearch() {
		read = s.searchSteps
	}
	return func(yield func(solver.Step, error) bool) {
		const page = 2000
		for next, last := max(from, 1), min(to, run.Steps); next <= last; {
			steps, err := read(ctx, run, next, min(last, next+page-1))
			if err == nil && len(steps) == 0 {
				err = damaged(next)
			}
			if err != nil {
				yield(solver.Step{}, s.explain(err))
				return
			}
			for _, step := range steps {
				if !yield(step, nil) {
					return
				}
			}
			next = steps[len(steps)-1].N + 1
		}
	}
}

// Outline returns a short stretch of steps for a list. It leaves out what a list
// does not show and is slow to read: a reasoned step's sentence and evidence.
func (s *Store) Outline(ctx context.Context, run Run, from, to int64) ([]solver.Step, error) {
	if !run.Method.IsSearch() {
		steps, err := s.stepRows(ctx, `'', '{}'`, run, from, to)
		return steps, s.explain(err)
	}
	var steps []solver.Step
	for step, err := range s.Steps(ctx, run, from, to) {
		if err != nil {
			return nil, err
		}
		steps = append(steps, step)
	}
	return steps, nil
}

func damaged(n int64) error {
	return Errorf(Damaged, "The saved trace is damaged around step %d. Its other steps still replay; solve the puzzle again for a whole one.", n)
}
