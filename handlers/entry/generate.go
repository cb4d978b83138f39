package entry

import (
	"context"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/queue"
)

// GenerateTime is how long a request may look for a puzzle.
const GenerateTime = 30 * time.Second

// Generate makes a puzzle by turns in the queue. It reports each one that would not do.
func Generate(ctx context.Context, options solver.GenerateOptions, progress func(tried int)) (givens solver.Grid, err error) {
	err = queue.InSlices(ctx, func(pause func()) (err error) {
		options.Progress = func(tried int) {
			progress(tried)
			pause()
		}
		givens, err = solver.Generate(ctx, options)
		return err
	})
	return givens, err
}
