package recorder

import (
	"context"
	"iter"
	"time"
)

// inSlices does some work by turns, as a run is recorded. The work must call pause
// often, and return soon after its context ends. After each slice, with no turn
// held, it yields whether there is more to come.
func (p place) inSlices(ctx context.Context, work func(ctx context.Context, pause func())) iter.Seq[bool] {
	return func(yield func(bool) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var sliceEnd time.Time
		resume, release := iter.Pull(func(rest func(struct{}) bool) {
			work(ctx, func() {
				if time.Now().After(sliceEnd) {
					rest(struct{}{})
				}
			})
		})
		defer release()
		defer cancel()
		turns, slice := p.first, firstSlice
		for more := true; more; turns, slice = p.long, longSlice {
			turns.turn(ctx, func() {
				sliceEnd = time.Now().Add(slice)
				_, more = resume()
			})
			more = more && ctx.Err() == nil
			if !yield(more) {
				return
			}
		}
	}
}
