package solver

import (
	"context"
	"fmt"
	"runtime"

	"github.com/pencilmark/pencilmark/solver/internal/queencount"
)

// CountQueens returns how many ways there are to place n queens, for n from 1
// to 32, far faster than the [Queens] method lists them. Each queen more takes
// about seven times as long; if ctx ends first, it returns ctx's error at once.
//
// It uses at most jobs cores, or all of them if jobs is 0 or less. Unless
// progress is nil it is called, one call at a time, as each of the total pieces
// of the work is done.
func CountQueens(ctx context.Context, n, jobs int, progress func(done, total int)) (uint64, error) {
	if n < 1 || n > queencount.MaxSize {
		return 0, fmt.Errorf("n must be a whole number from 1 to %d, not %d", queencount.MaxSize, n)
	}
	if cores := runtime.GOMAXPROCS(0); jobs < 1 || jobs > cores {
		jobs = cores
	}
	if progress == nil {
		progress = func(int, int) {}
	}
	return queencount.Count(ctx, n, jobs, progress)
}
