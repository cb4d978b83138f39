package recorder

import (
	"context"
	"log/slog"
	"time"

	"github.com/pencilmark/pencilmark/store"
)

// tidyNotebooks erases, now and then, what notebooks no longer need.
func (r *Recorder) tidyNotebooks(ctx context.Context) {
	for {
		select {
		case at := <-time.After(store.SpareRecordingLife / 2):
			if err := r.store.TidyNotebooks(ctx, at); err != nil && ctx.Err() == nil {
				slog.Error("tidying notebooks", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}
