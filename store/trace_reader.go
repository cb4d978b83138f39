package store

import (
	"context"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/trace"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// TraceReader moves about in a search's trace, with one chunk open at a time.
// It is a [tree.Trace], and serves one request.
type TraceReader struct {
	open   func(step int64) (*chunk.Cursor, error)
	start  func() (*solver.SearchState, error)
	cursor *chunk.Cursor // nil at the start, since a run may have no chunk yet
	state  *solver.SearchState
}

// ReadTrace returns a reader of a search, which must be moved to a step first.
func (s *Store) ReadTrace(ctx context.Context, run Run) *TraceReader {
	open := func(step int64) (*chunk.Cursor, error) {
		cursor, err := s.cursorAt(ctx, run, step)
		return cursor, s.explain(err)
	}
	return &TraceReader{open: open, start: run.Search().Start}
}

// State returns the search where the reader stands.
func (r *TraceReader) State() *solver.SearchState { return r.state }

// MoveTo goes to the position after a step.
func (r *TraceReader) MoveTo(step int64) (err error) {
	if step == 0 {
		r.cursor = nil
		r.state, err = r.start()
		return err
	}
	if r.cursor != nil && step-r.state.Counts().Steps < chunk.Steps && r.cursor.Seek(step) == nil {
		return nil
	}
	return r.reopen(step)
}

func (r *TraceReader) reopen(step int64) (err error) {
	if r.cursor, err = r.open(step); err == nil {
		r.state = r.cursor.State()
	}
	return err
}

// Next makes one step, which the run must have.
func (r *TraceReader) Next() (trace.Scene, error) {
	at := r.state.Counts().Steps
	if r.cursor == nil || r.cursor.AtEnd() {
		if err := r.reopen(at); err != nil {
			return trace.Scene{}, err
		}
	}
	scene, ok := r.cursor.NextScene()
	if !ok {
		return scene, damaged(at + 1)
	}
	return scene, nil
}
