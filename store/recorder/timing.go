package recorder

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// timingsKept is how many runs' times are remembered. A time is of this machine, so none is saved.
const timingsKept = 4096

// Timing is the measuring of how long a run's method takes when nothing is recorded.
type Timing struct {
	Started time.Time
	done    chan struct{}
	trial   experiment.Trial
}

// Time finds or starts the timing of a run. It returns nil if the run cannot be made again, or there is no room to.
func (r *Recorder) Time(run store.Run) *Timing {
	if run.Kind != store.KindRun || run.Method.Info().Watched || run.Status != store.Done && run.Status != store.Running {
		return nil
	}
	if timing, known := r.timings.Get(run.ID); known {
		return timing
	}
	place, err := r.admit(run.Owner, true) // a page starts many together, as a notebook does its cells
	if err != nil {
		return nil
	}
	timing := &Timing{Started: time.Now(), done: make(chan struct{})}
	if earlier, known, _ := r.timings.PeekOrAdd(run.ID, timing); known {
		r.release(place)
		return earlier
	}
	task := experiment.Task{Method: run.Method, Start: run.Start, N: run.N, First: run.First, MaxSteps: place.maxSteps}
	r.Go(func(ctx context.Context) {
		defer close(timing.done)
		defer r.release(place)
		defer func() {
			if fault := recover(); fault != nil {
				slog.Error("timing a run", "error", fault, "stack", string(debug.Stack()))
			}
		}()
		measure := func(ctx context.Context, pause func()) {
			timing.trial, _ = task.Measure(ctx, pause) // on an error it matches no run
		}
		for range place.inSlices(ctx, measure) {
			current, err := r.store.Run(ctx, run.Owner, run.ID)
			if err != nil || current.Status == store.Stopped {
				r.timings.Remove(run.ID)
				return
			}
		}
	})
	return timing
}

// Wait reports whether the timing has ended, by a deadline.
func (t *Timing) Wait(ctx context.Context, deadline time.Time) bool {
	select {
	case <-t.done:
		return true
	default:
	}
	defer queue.StepAside(ctx)()
	select {
	case <-t.done:
		return true
	case <-time.After(time.Until(deadline)):
	case <-ctx.Done():
	}
	return false
}

// Of returns the time of a run, once the timing has ended. It has none if the method's
// plain run is another: that of a branch, of chosen techniques, of the short path, or of an earlier version.
func (t *Timing) Of(run store.Run) (time.Duration, bool) {
	plain := len(run.Techniques) == 0 && run.Path != solver.ShortPath && run.Parent.Run == ""
	same := t.trial.Steps == run.Steps && t.trial.Guesses == run.Guesses
	return t.trial.Time, plain && same && run.Status == store.Done
}
