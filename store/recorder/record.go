package recorder

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// A slice ends after this long, or this many reasoned steps or bytes of chunks, and is then
// saved. That bounds a transaction's length, what a crash can lose, and what a full disk must take.
const (
	firstSlice = 30 * time.Millisecond
	longSlice  = 150 * time.Millisecond
	sliceSteps = 250
	sliceBytes = 512 << 10
)

// route is where the slices of somebody's work wait.
type route struct {
	line   *queue.Line
	person queue.Person
}

// routeOf returns the route of a profile's work. The lessons' runs go with the teacher's.
func (r *Recorder) routeOf(owner store.ProfileID, kind queue.Kind) route {
	if owner.IsStudent() {
		return route{r.Queue[kind], queue.Person{Profile: int64(owner)}}
	}
	return route{r.Queue[kind], queue.Person{Teacher: true}}
}

// turn waits for a turn, and works in it. It does nothing once ctx has ended.
func (r route) turn(ctx context.Context, work func()) {
	defer queue.StepAside(ctx)()
	turn := r.line.Turn(r.person)
	defer turn.End()
	if turn.Wait(ctx) == nil {
		work()
	}
}

// record takes a run to its end, and leaves it in any status but running.
func (r *Recorder) record(ctx context.Context, run store.Run, req Request, place place) {
	defer func() {
		if fault := recover(); fault != nil {
			r.fail(run, fmt.Errorf("%v\n%s", fault, debug.Stack()))
		}
	}()
	next, release := iter.Pull(pieces(ctx, req, place.maxSteps))
	defer release()

	turns, slice := place.first, firstSlice
	for result := run.Result; result.Status == store.Running; turns, slice = place.long, longSlice {
		batch := store.Batch{Result: result}
		turns.turn(ctx, func() { fill(&batch, next, slice) })
		if batch.Status == store.Running && ctx.Err() != nil {
			batch.Status, batch.Reason = store.Stopped, store.ReasonInterrupted
		}
		if batch.Status == store.Running && store.CodeOf(r.CheckRoom(ctx, run.Owner, 0)) == store.TooLarge {
			batch.Status, batch.Reason = store.Stopped, store.ReasonStorageLimit
		}
		if err := r.store.Append(context.WithoutCancel(ctx), run, batch); err != nil {
			if !errors.Is(err, store.ErrNotRunning) {
				r.fail(run, err)
			}
			return
		}
		result = batch.Result
	}
	if run.Puzzle.Solutions == 1 && run.Puzzle.Level == "" {
		r.rate(ctx, run.Puzzle, place)
	}
}

// fill adds pieces to a batch for one slice.
func fill(batch *store.Batch, next func() (store.Batch, bool), slice time.Duration) {
	start, bytes := time.Now(), 0
	for batch.Status == store.Running && time.Since(start) < slice && len(batch.Steps) < sliceSteps && bytes < sliceBytes {
		piece, ok := next()
		if !ok {
			return
		}
		batch.Result = piece.Result
		batch.Steps = append(batch.Steps, piece.Steps...)
		batch.Chunks = append(batch.Chunks, piece.Chunks...)
		for _, c := range piece.Chunks {
			bytes += len(c.Data)
		}
	}
}

// fail marks a run as failed. On a full disk even that can fail, so it keeps
// trying: otherwise the run would seem to be running for ever.
func (r *Recorder) fail(run store.Run, cause error) {
	detail := cause.Error()
	if store.CodeOf(cause) == 0 {
		slog.Error("recording a run", "error", cause)
		detail = "an internal error ended it"
	}
	for r.store.FailRun(context.WithoutCancel(r.ctx), run, detail) != nil {
		if !r.rest(time.Second) {
			return
		}
	}
}
