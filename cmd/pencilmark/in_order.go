package main

import (
	"context"
	"fmt"
	"iter"
	"runtime"
)

// coresFlag is the --jobs of the commands that use inOrder. Embed it.
type coresFlag struct {
	Jobs int `placeholder:"N" help:"How many cores to use; by default, all."`
}

func (f coresFlag) workers() (int, error) {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case f.Jobs < 0:
		return 0, usageError{fmt.Errorf("--jobs is %d: give 1 or more, or leave it out to use all cores", f.Jobs)}
	case f.Jobs == 0:
		return cores, nil
	}
	return min(f.Jobs, cores), nil
}

// inOrder works on several items at once, and emits each result as soon as all
// before it are out. It holds a bounded number of items, and returns when they
// end, emit fails or ctx ends. It suits work of a millisecond an item or more.
func inOrder[In, Out any](ctx context.Context, workers int, items iter.Seq[In], work func(In) Out, emit func(Out) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	pending, busy := make(chan chan Out, 64*workers), make(chan struct{}, workers)
	go func() {
		defer close(pending)
		for item := range items {
			if busy <- struct{}{}; ctx.Err() != nil {
				return
			}
			result := make(chan Out, 1)
			go func() {
				result <- work(item)
				<-busy
			}()
			select {
			case pending <- result:
			case <-ctx.Done():
				return
			}
		}
	}()
	for result := range pending {
		if err := emit(<-result); err != nil {
			return err
		}
		if ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}
