package recorder

import (
	"context"
	"iter"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// pieces solves a prepared request, and yields each step or chunk with the
// result so far. The last piece's status is not running, unless ctx ended.
func pieces(ctx context.Context, req Request, maxSteps int64) iter.Seq[store.Batch] {
	return func(yield func(store.Batch) bool) {
		if req.Method.IsSearch() {
			for c := range chunk.Record(ctx, req.Search(), maxSteps) {
				if !yield(store.Batch{Result: resultOf(req.Spec, c.Counts, c.Grid, c.Ended, maxSteps), Chunks: []chunk.Chunk{c}}) {
					return
				}
			}
			return
		}
		steps, err := solver.Explain(ctx, req.Start, req.options())
		if err != nil {
			panic(err) // prepare has asked already
		}
		var counts solver.Counts
		replay := solver.Replay{Position: req.Start}
		for step := range steps {
			counts.Add(step)
			replay.Apply(step)
			ended := step.Kind == solver.KindSolution || step.Kind == solver.KindStuck || step.Kind == solver.KindExhausted
			piece := store.Batch{
				Result: resultOf(req.Spec, counts, replay.Position.Grid, ended, maxSteps),
				Steps:  []store.SavedStep{{Step: step, After: replay.Position, Guesses: replay.Guesses()}},
			}
			if step.Kind == solver.KindStuck {
				piece.Outcome = store.Stuck
			}
			if !yield(piece) || piece.Status != store.Running {
				return
			}
		}
	}
}

func resultOf(spec store.Spec, counts solver.Counts, grid solver.Grid, ended bool, maxSteps int64) store.Result {
	r := store.Result{Counts: counts, Status: store.Running}
	switch {
	case ended && counts.Solutions == 0:
		r.Status, r.Outcome = store.Done, store.Impossible
	case ended:
		r.Status, r.Outcome = store.Done, store.Solved
		if spec.Problem().IsSudoku() {
			r.Solution = grid.String()
		}
	case counts.Steps >= maxSteps:
		r.Status, r.Reason = store.Stopped, store.ReasonStepLimit
	}
	return r
}

// Unsaved makes a run without a database, and passes each step to each. With a
// nil each, a search only counts its steps. If ctx ends, the run is stopped.
func Unsaved(ctx context.Context, req Request, maxSteps int64, each func(solver.Step) error) (store.Run, error) {
	if err := req.prepare(); err != nil {
		return store.Run{}, err
	}
	run := unsavedRun(req.NewRun)
	if each == nil && req.Method.IsSearch() {
		end, err := req.Search().Count(ctx, maxSteps)
		if err != nil {
			return run, err
		}
		run.Result = resultOf(req.Spec, end.Counts(), end.Grid(), end.Ended(), maxSteps)
	} else {
		for piece := range pieces(ctx, req, maxSteps) {
			run.Result = piece.Result
			if err := eachStep(piece, each); err != nil {
				return run, err
			}
		}
	}
	if run.Status == store.Running {
		run.Status, run.Reason = store.Stopped, store.ReasonCancelled
	}
	return run, nil
}

// unsavedRun is what [store.Store.CreateRun] would return, without an id.
func unsavedRun(n store.NewRun) store.Run {
	run := store.Run{Spec: n.Spec, Kind: store.KindRun, Title: n.Title, Result: store.Result{Status: store.Running}}
	if n.Problem().IsSudoku() {
		run.Puzzle = store.Puzzle{Givens: n.Start.Givens, Solutions: solver.Solve(n.Start.Givens).Count}
	}
	return run
}

func eachStep(piece store.Batch, each func(solver.Step) error) error {
	if each == nil {
		return nil
	}
	for _, saved := range piece.Steps {
		if err := each(saved.Step); err != nil {
			return err
		}
	}
	for _, c := range piece.Chunks {
		cursor, err := chunk.Open(c.Data)
		if err != nil {
			return err
		}
		for step, ok := cursor.Next(); ok; step, ok = cursor.Next() {
			if err := each(step); err != nil {
				return err
			}
		}
	}
	return nil
}
