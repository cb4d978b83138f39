package recorder

import (
	"errors"
	"log/slog"
	"time"

	"github.com/pencilmark/pencilmark/store"
)

// Tend keeps the store tidy until Close, and rates the puzzles that came in without a run.
func (r *Recorder) Tend() {
	r.wg.Go(r.tidyDatabase)
	r.wg.Go(r.tidyNotebooks)
	r.wg.Go(r.rateBacklog)
}

// scrubRest keeps scrubbing, which grows with the library, to a fiftieth of the writer's time.
const scrubRest = 50

// tidyDatabase notices runs whose process has died, erases what was deleted once
// it can no longer be brought back, and scrubs away erased words.
func (r *Recorder) tidyDatabase() {
	var nextScrub time.Time
	for {
		err := errors.Join(r.store.MarkInterrupted(r.ctx), r.store.Purge(r.ctx))
		if start := time.Now(); start.After(nextScrub) {
			err = errors.Join(err, r.store.Scrub(r.ctx))
			nextScrub = start.Add(scrubRest * time.Since(start))
		}
		if err != nil && r.ctx.Err() == nil {
			slog.Error("tidying the database", "error", err)
		}
		if !r.rest(10 * time.Second) {
			return
		}
	}
}

// tidyNotebooks erases, now and then, what notebooks no longer need.
func (r *Recorder) tidyNotebooks() {
	for r.rest(store.SpareRecordingLife / 2) {
		if err := r.store.TidyNotebooks(r.ctx, time.Now()); err != nil && r.ctx.Err() == nil {
			slog.Error("tidying notebooks", "error", err)
		}
	}
}
