package recorder

import (
	"context"
	"errors"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
)

// Request asks for a run.
type Request struct {
	store.NewRun
	Opening *solver.Step // a deduction to make first, when branching from another run
}

func (req *Request) options() solver.Options {
	return solver.Options{Method: req.Method, Techniques: req.Techniques, First: req.Opening, Path: req.Path}
}

// prepare drops what the method has no use for, and refuses what cannot be run.
func (req *Request) prepare() error {
	if req.Problem().IsQueens() {
		req.Start = solver.Position{}
	} else {
		req.N, req.First = 0, false
	}
	path, err := req.Path.For(req.Method)
	req.Path = path
	switch {
	case err != nil:
	case !req.Method.IsSearch():
		_, err = solver.Explain(context.Background(), req.Start, req.options())
	case len(req.Techniques) > 0:
		return store.Errorf(store.Invalid, "The method %s searches, so it has no techniques to choose from.", req.Method)
	default:
		err = req.Search().Validate()
	}
	if _, placed := errors.AsType[*solver.InputError](err); err != nil && !placed {
		return store.Errorf(store.Invalid, "%v", err)
	}
	return err
}
