package entry

import (
	"context"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/store/queue"
)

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
