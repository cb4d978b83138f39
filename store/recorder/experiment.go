package recorder

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
)

// experimentSaves is how often an experiment saves, and so learns if another process has stopped it.
const experimentSaves = 250 * time.Millisecond

// StartExperiment saves a new experiment and begins to run it. A cell's that
// exists is returned instead, and goes on if it was interrupted.
func (r *Recorder) StartExperiment(ctx context.Context, asked store.NewExperiment) (store.Experiment, error) {
	if err := asked.Validate(); err != nil {
		return store.Experiment{}, store.Errorf(store.Invalid, "%v", err)
	}
	if asked.InCell {
		e, err := r.store.CellExperiment(ctx, asked.Owner, asked.Plan)
		// Nobody can press Continue for a lesson.
		if err == nil && (e.Reason == store.ReasonInterrupted || e.Status == store.Stopped && e.Owner == store.Course) {
			return r.ResumeExperiment(ctx, e)
		}
		if store.CodeOf(err) != store.NotFound {
			return e, err
		}
	}
	return r.launchExperiment(ctx, asked, func(ctx context.Context, p place) (store.Experiment, bool, error) {
		return r.store.CreateExperiment(ctx, asked, p.maxSteps)
	})
}

// ResumeExperiment goes on with the puzzles that a stopped experiment has not done.
func (r *Recorder) ResumeExperiment(ctx context.Context, e store.Experiment) (store.Experiment, error) {
	return r.launchExperiment(ctx, e.NewExperiment, func(ctx context.Context, _ place) (store.Experiment, bool, error) {
		return r.store.ResumeExperiment(ctx, e)
	})
}

// claim marks an experiment as running in this process, and reports false if there is nothing to run.
type claim func(context.Context, place) (store.Experiment, bool, error)

// launchExperiment takes a place as a run would, so the same limits and turns hold.
func (r *Recorder) launchExperiment(ctx context.Context, asked store.NewExperiment, claim claim) (store.Experiment, error) {
	if err := r.CheckRoom(ctx, asked.Owner, 0); err != nil {
		return store.Experiment{}, err
	}
	place, err := r.admit(asked.Owner, asked.InCell)
	if err != nil {
		return store.Experiment{}, err
	}
	e, fresh, err := claim(context.WithoutCancel(ctx), place)
	if !fresh {
		r.release(place)
		return e, err
	}
	r.launch(e.ID, place, func(ctx context.Context) { r.endExperiment(e, r.runExperiment(ctx, e, place)) })
	return e, nil
}

// StopExperiment cancels the owner's experiment, which keeps the puzzles saved so far.
func (r *Recorder) StopExperiment(ctx context.Context, owner store.ProfileID, id string) error {
	err := r.store.StopExperiment(ctx, owner, id, store.ReasonCancelled)
	if err == nil {
		r.Cancel(ctx, id)
	}
	return err
}

func (r *Recorder) runExperiment(ctx context.Context, e store.Experiment, place place) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("%v\n%s", fault, debug.Stack())
		}
	}()
	plan, skip := e.Plan, e.Done
	plan.MaxSteps = min(plan.MaxSteps, place.maxSteps) // an imported plan may ask for more
	var unsaved []experiment.Trial
	var runErr error
	work := func(ctx context.Context, pause func()) {
		for trials, err := range plan.Run(ctx, skip, pause) {
			unsaved, runErr = append(unsaved, trials...), err
			pause()
		}
	}
	saved := time.Now()
	for more := range place.inSlices(ctx, work) {
		if more && time.Since(saved) < experimentSaves {
			continue
		}
		if e, err = r.store.AppendTrials(context.WithoutCancel(ctx), e, unsaved); err != nil || e.Status == store.Done {
			return err
		}
		unsaved, saved = nil, time.Now()
		if err := r.CheckRoom(ctx, e.Owner, 0); store.CodeOf(err) == store.TooLarge {
			return err
		}
	}
	return errors.Join(ctx.Err(), runErr)
}

// endExperiment says why one ended early. As in fail, it keeps trying on a full disk.
func (r *Recorder) endExperiment(e store.Experiment, cause error) {
	reason := store.ReasonError
	switch {
	case cause == nil, errors.Is(cause, store.ErrNotRunning):
		return
	case errors.Is(cause, context.Canceled):
		reason = store.ReasonInterrupted
	case store.CodeOf(cause) == store.TooLarge:
		reason = store.ReasonStorageLimit
	default:
		slog.Error("running an experiment", "error", cause)
	}
	for {
		err := r.store.StopExperiment(context.WithoutCancel(r.ctx), e.Owner, e.ID, reason)
		if err == nil || store.CodeOf(err) == store.NotFound || !r.rest(time.Second) {
			return
		}
	}
}
