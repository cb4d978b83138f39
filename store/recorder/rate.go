package recorder

import (
	"context"
	"log/slog"
	"runtime/debug"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store"
	"github.com/pencilmark/pencilmark/store/queue"
)

// The backlog is rated in rounds. Each is one owner's, and is saved in one transaction.
const (
	roundPuzzles = 200
	roundTime    = time.Second
)

// Rate gives a puzzle its level ahead of the backlog, unless ctx ends first.
func (r *Recorder) Rate(ctx context.Context, puzzle store.Puzzle) {
	asker := queue.PersonOf(ctx)
	r.rate(ctx, puzzle, place{first: route{r.Queue[queue.Brief], asker}, long: route{r.Queue[queue.Long], asker}})
}

// rate gives a puzzle its level. One that is left unrated joins the backlog.
func (r *Recorder) rate(ctx context.Context, puzzle store.Puzzle, place place) {
	rating, ok := ratingOf(ctx, puzzle.Givens, place)
	if !ok {
		return
	}
	if err := r.store.RatePuzzle(ctx, puzzle.ID, rating); err != nil && ctx.Err() == nil {
		slog.Error("saving a rating", "error", err)
	}
}

// ratingOf solves a puzzle by turns, as a run would.
func ratingOf(ctx context.Context, givens solver.Grid, place place) (rating solver.Rating, ok bool) {
	rate := func(ctx context.Context, pause func()) {
		steps, err := solver.Explain(ctx, solver.NewPosition(givens), solver.Options{})
		if err != nil {
			return
		}
		rating = solver.RateSteps(func(yield func(solver.Step) bool) {
			for step := range steps {
				if !yield(step) {
					return
				}
				pause()
			}
		})
		ok = ctx.Err() == nil
	}
	for range place.inSlices(ctx, rate) {
		continue // nothing is saved between slices
	}
	return rating, ok
}

// rateBacklog rates imported puzzles until Close. It is long work,
// so it delays no short run and leaves a core for pages.
func (r *Recorder) rateBacklog() {
	defer func() {
		if fault := recover(); fault != nil {
			slog.Error("rating imported puzzles", "error", fault, "stack", string(debug.Stack()))
		}
	}()
	for owner := store.Nobody; r.ctx.Err() == nil; {
		var rated int
		var err error
		rest := 2 * time.Second
		owner, rated, err = r.rateRound(owner)
		if err != nil && r.ctx.Err() == nil {
			slog.Error("rating imported puzzles", "error", err)
			rest = time.Minute
		} else if rated > 0 {
			continue
		}
		r.rest(rest)
	}
}

func (r *Recorder) rateRound(after store.ProfileID) (owner store.ProfileID, rated int, err error) {
	owner, puzzles, err := r.store.UnratedPuzzles(r.ctx, after, roundPuzzles)
	long := r.routeOf(owner, queue.Long)
	ratings, start := map[int64]solver.Rating{}, time.Now()
	for _, puzzle := range puzzles {
		if rating, ok := ratingOf(r.ctx, puzzle.Givens, place{first: long, long: long}); ok {
			ratings[puzzle.ID] = rating
		}
		if time.Since(start) > roundTime {
			break
		}
	}
	if len(ratings) > 0 {
		err = r.store.RatePuzzles(r.ctx, ratings)
	}
	return owner, len(ratings), err
}
