// Package recorder solves puzzles in the background and saves every step. The
// server and the command line share it. It is part of the application, not of
// the library.
//
// Runs take turns in the [queue], a short slice of work at a time. A run's first
// slice is brief work, so a short run never waits for a long one to end.
package recorder

import (
	"context"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// DefaultMaxSteps is where a run stops unless it is told otherwise.
const DefaultMaxSteps = 200_000_000

// maxRunning is the most runs that one process records at once.
const maxRunning = 512

// Recorder records runs into one store.
type Recorder struct {
	Queue *queue.Queue // for all the costly work of the process

	store    *store.Store
	maxSteps int64

	ctx  context.Context // ends at Close
	stop context.CancelFunc
	wg   sync.WaitGroup

	timings *lru.Cache[string, *Timing] // by the run's id

	mu       sync.Mutex
	jobs     map[string]*job             // by the run's id
	accounts map[store.ProfileID]account // of the profiles that have runs being recorded
	running  int                         // over all accounts
	limits   *Limits                     // on students, if any
}

type job struct {
	cancel context.CancelFunc
	done   chan struct{}
}

// New returns a recorder whose runs stop after maxSteps.
func New(st *store.Store, maxSteps int64) *Recorder {
	r := &Recorder{
		Queue: queue.New(), store: st, maxSteps: maxSteps, jobs: map[string]*job{}, accounts: map[store.ProfileID]account{},
	}
	r.timings, _ = lru.New[string, *Timing](timingsKept) // fails only for a size below 1
	r.ctx, r.stop = context.WithCancel(context.Background())
	return r
}

// Go runs work that outlives a request. Close ends its context, and waits for it.
func (r *Recorder) Go(work func(context.Context)) { r.wg.Go(func() { work(r.ctx) }) }

// Start saves a new run and begins to record it. A cell's run that exists is
// returned instead, and recorded again if it was cut off.
func (r *Recorder) Start(ctx context.Context, req Request) (store.Run, error) {
	if err := req.prepare(); err != nil {
		return store.Run{}, err
	}
	if req.InCell {
		run, err := r.store.CellRun(ctx, req.Owner, req.Spec)
		if err == nil && run.Status != store.Failed && run.Reason != store.ReasonInterrupted {
			return run, nil
		}
	}
	if err := r.CheckRoom(ctx, req.Owner, 0); err != nil {
		return store.Run{}, err
	}
	place, err := r.admit(req.Owner, req.InCell)
	if err != nil {
		return store.Run{}, err
	}
	// Once saved as running, a run must be recorded even if the asker has left.
	ctx = context.WithoutCancel(ctx)
	run, fresh, err := r.store.CreateRun(ctx, req.NewRun)
	if err == nil && !fresh {
		fresh, err = r.store.RestartRun(ctx, run)
		if fresh {
			run.Result = store.Result{Status: store.Running}
		}
		if fresh && err != nil { // it is marked as running, and its old trace is in the way
			r.wg.Go(func() { r.fail(run, err) })
		}
	}
	if err != nil || !fresh {
		r.release(place)
		return run, err
	}
	r.launch(run.ID, place, func(ctx context.Context) { r.record(ctx, run, req, place) })
	return run, nil
}

// launch does the work of a run or an experiment in the background, and then releases its place.
func (r *Recorder) launch(id string, place place, work func(context.Context)) {
	// Even the teacher's saves wait their turn for the writer, or the teacher's next click would wait for them.
	ctx, cancel := context.WithCancel(r.Queue.For(r.ctx, queue.Person{Profile: int64(place.owner)}))
	j := &job{cancel, make(chan struct{})}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.jobs[id] = j
	r.wg.Go(func() {
		work(ctx)
		r.release(place)
		cancel()
		r.mu.Lock()
		defer r.mu.Unlock()
		if r.jobs[id] == j {
			delete(r.jobs, id)
		}
		close(j.done)
	})
}

func (r *Recorder) job(id string) *job {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.jobs[id]
}

// Wait returns when this process has finished with a run, or when ctx ends.
func (r *Recorder) Wait(ctx context.Context, id string) {
	if j := r.job(id); j != nil {
		defer queue.StepAside(ctx)()
		select {
		case <-j.done:
		case <-ctx.Done():
		}
	}
}

// WaitUntil is like Wait, but gives up at a deadline.
func (r *Recorder) WaitUntil(ctx context.Context, id string, deadline time.Time) {
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	r.Wait(ctx, id)
}

// Stop cancels the owner's run, which keeps the steps saved so far.
func (r *Recorder) Stop(ctx context.Context, owner store.ProfileID, id string) error {
	err := r.store.StopRun(ctx, owner, id)
	if err == nil {
		r.Cancel(ctx, id)
	}
	return err
}

// Cancel ends this process's work on a run or an experiment that the store has stopped or deleted.
func (r *Recorder) Cancel(ctx context.Context, id string) {
	if j := r.job(id); j != nil {
		j.cancel()
		r.Wait(ctx, id) // so that its place is free for the owner's next run
	}
}

// rest waits for a while, and reports false if Close comes first.
func (r *Recorder) rest(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-r.ctx.Done():
		return false
	}
}

// Close interrupts every run, and returns once each has saved what it has.
func (r *Recorder) Close() {
	r.mu.Lock()
	r.stop()
	r.mu.Unlock()
	r.wg.Wait()
}
