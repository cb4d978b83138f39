package main

import (
	"context"
	"errors"
	"iter"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// countTo yields 0 to n-1, and keeps in made how many it has yielded.
func countTo(n int, made *atomic.Int64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ {
			made.Add(1)
		}
	}
}

func TestParallelKeepsOrderAndHoldsFewItems(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const total, workers = 100_000, 4
		var made atomic.Int64
		next := 0
		err := parallel(t.Context(), workers, countTo(total, &made), func(i *int) int {
			if *i%30_000 == 7 {
				time.Sleep(time.Hour)
			}
			return -*i
		}, func(results []int) error {
			if ahead := int(made.Load()) - next; ahead > (batchesAhead+2)*workers*maxBatch {
				t.Fatalf("%d items were read ahead", ahead)
			}
			for _, got := range results {
				if got != -next {
					t.Fatalf("result %d is %d", next, got)
				}
				next++
			}
			return nil
		})
		if err != nil || next != total {
			t.Errorf("emitted %d of %d, with error %v", next, total, err)
		}
	})
}

// The bubble fails with a deadlock if an answer waits for the next item.
func TestParallelAnswersBeforeMoreInputComes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		answers := make(chan int)
		items := func(yield func(int) bool) {
			for i := 0; i < 20 && yield(i); i++ {
				if got := <-answers; got != i {
					t.Errorf("item %d was answered with %d", i, got)
				}
			}
		}
		err := parallel(t.Context(), 3, items, func(i *int) int { return *i }, func(results []int) error {
			answers <- results[0]
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	})
}

// The bubble fails if a goroutine is left behind.
func TestParallelStopsEarly(t *testing.T) {
	t.Parallel()
	for _, want := range []error{errors.New("disk full"), context.Canceled} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			err := parallel(ctx, 3, countTo(1<<30, new(atomic.Int64)), func(i *int) int { return *i }, func([]int) error {
				if errors.Is(want, context.Canceled) {
					cancel()
					return nil
				}
				return want
			})
			if !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
		})
	}
}
