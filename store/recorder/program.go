package recorder

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/judge"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/chunk"
)

// Program is the trace of somebody's own program, to be judged as it is read.
type Program struct {
	Owner  store.ProfileID
	Title  string
	Start  solver.Position // for a Sudoku
	N      int             // for queens
	Source judge.Source
	Moves  judge.Moves
}

func (p Program) newRun() store.NewRun {
	spec := store.Spec{Method: search.Program, Start: p.Start, N: p.N}
	return store.NewRun{Spec: spec, Owner: p.Owner, Title: p.Title, Source: p.Source}
}

// Problem returns what the program worked on.
func (p Program) Problem() solver.Problem { return p.newRun().Problem() }

// judged reads the trace, passes each chunk to keep until that returns false, and returns the result.
func (p Program) judged(ctx context.Context, start *solver.SearchState, maxSteps int64, keep func(chunk.Chunk) bool) store.Result {
	s := start.Search()
	packer := chunk.NewPacker(start, math.MaxInt64) // the judge keeps to the limit
	out := trace.NewWriter(s.Header(), chunk.Steps, func(moves []byte) bool {
		chunks, err := packer.Pack(moves)
		if err != nil {
			panic(err) // the judge writes only what is on the board
		}
		goOn := true
		for _, c := range chunks {
			goOn = keep(c) && goOn
		}
		return goOn
	})
	report := judge.Read(ctx, s.Problem(), p.Moves, out, maxSteps)
	return store.ProgramResult(s.Problem(), report, start.Counts(), start.Grid())
}

// Ingest judges a program's trace and saves it as it arrives, within its owner's
// limits. It returns when the trace has ended. One that is cut off, by ctx too,
// is a stopped run with the steps that came.
func (r *Recorder) Ingest(ctx context.Context, p Program) (store.Run, error) {
	asked := p.newRun()
	start, err := asked.Search().Start()
	if err != nil {
		return store.Run{}, err
	}
	if err := r.CheckRoom(ctx, p.Owner, int64(len(p.Source.Text))); err != nil {
		return store.Run{}, err
	}
	place, err := r.admit(p.Owner, false)
	if err != nil {
		return store.Run{}, err
	}
	defer r.release(place)
	saving := context.WithoutCancel(ctx) // a run saved as running must be ended, even if its sender has left
	run, _, err := r.store.CreateRun(saving, asked)
	if err != nil {
		return run, err
	}

	var batch store.Batch
	saved, full := time.Now(), false
	result := p.judged(ctx, start, place.maxSteps, func(c chunk.Chunk) bool {
		batch.Result, batch.Chunks = store.Result{Counts: c.Counts, Status: store.Running}, append(batch.Chunks, c)
		if err == nil && time.Since(saved) > longSlice {
			err = r.store.Append(saving, run, batch)
			batch.Chunks, saved = nil, time.Now()
			full = store.CodeOf(r.CheckRoom(saving, p.Owner, 0)) == store.TooLarge
		}
		return err == nil && !full && r.ctx.Err() == nil
	})
	if full && result.Reason == store.ReasonCutOff {
		result.Reason = store.ReasonStorageLimit
	}
	if err == nil {
		batch.Result = result
		err = r.store.Append(saving, run, batch)
	}
	if err != nil && !errors.Is(err, store.ErrNotRunning) {
		r.fail(run, err)
	}
	return r.store.Run(saving, p.Owner, run.ID)
}

// UnsavedProgram judges a program's trace without a database, and passes each chunk to keep.
func UnsavedProgram(ctx context.Context, p Program, maxSteps int64, keep func(chunk.Chunk) error) (store.Run, error) {
	run := unsavedRun(p.newRun())
	start, err := run.Search().Start()
	if err != nil {
		return run, err
	}
	run.Result = p.judged(ctx, start, maxSteps, func(c chunk.Chunk) bool {
		if err == nil {
			err = keep(c)
		}
		return err == nil
	})
	return run, err
}
