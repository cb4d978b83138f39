package solver_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

func TestCountQueensGivesTheKnownCounts(t *testing.T) {
	t.Parallel()
	for i, want := range []uint64{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184} {
		calls, pieces := 0, 0
		got, err := solver.CountQueens(t.Context(), i+1, i%3, func(done, total int) {
			calls++
			if done != calls {
				t.Errorf("call %d of progress says that %d pieces are done", calls, done)
			}
			pieces = total
		})
		if got != want || err != nil || calls != pieces {
			t.Errorf("%d queens: %d, %v after %d of %d pieces; want %d", i+1, got, err, calls, pieces, want)
		}
	}
}

func TestCountQueensRefusesOtherSizes(t *testing.T) {
	t.Parallel()
	for _, n := range []int{-1, 0, 33} {
		if _, err := solver.CountQueens(t.Context(), n, 0, nil); err == nil || !strings.Contains(err.Error(), "1 to 32") {
			t.Errorf("%d queens: the error is %v, want the range", n, err)
		}
	}
}

func TestCountQueensStopsWithItsContext(t *testing.T) {
	t.Parallel()
	for n := 18; n <= 32; n++ {
		ctx, cancel := context.WithTimeout(t.Context(), 5*time.Millisecond)
		got, err := solver.CountQueens(ctx, n, 0, nil)
		cancel()
		if got != 0 || !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%d queens: %d, %v; want no count and the context's error", n, got, err)
		}
	}
}

// BenchmarkCountQueens counts 15 queens on one core, as docs/baseline/queens.c does.
func BenchmarkCountQueens(b *testing.B) {
	for b.Loop() {
		if got, err := solver.CountQueens(b.Context(), 15, 1, nil); got != 2279184 {
			b.Fatal(got, err)
		}
	}
}
