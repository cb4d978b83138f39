package main

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"sync"
	"time"
)

// jobsFlag is the --jobs of every command that uses all cores. Embed it.
type jobsFlag struct {
	Jobs int `placeholder:"N" help:"How many cores to use; by default, all."`
}

// workers returns how many goroutines to keep busy. More than there are cores
// would only cost memory.
func (f jobsFlag) workers() (int, error) {
	cores := runtime.GOMAXPROCS(0)
	switch {
	case f.Jobs < 0:
		return 0, usageError{fmt.Errorf("--jobs is %d: give 1 or more, or leave it out to use all cores", f.Jobs)}
	case f.Jobs == 0:
		return cores, nil
	}
	return min(f.Jobs, cores), nil
}

const (
	maxBatch = 256
	// batchTime is long enough to hide the cost of handing a batch over, and
	// too short for anyone to notice the wait.
	batchTime = 2 * time.Millisecond
	// batchesAhead, for each worker, may wait behind a slow one to be emitted.
	batchesAhead = 8
)

// parallel applies work to every item on several goroutines, and passes the
// results to emit in the items' order, a batch at a time. It holds a bounded
// number of items, and never keeps a result back to wait for more input.
//
// It returns when the items end, emit fails or ctx ends, without waiting for
// an iterator that is blocked. Emit must not keep its slice.
func parallel[In, Out any](ctx context.Context, workers int, items iter.Seq[In], work func(*In) Out, emit func([]Out) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	p := &pipeline[In, Out]{
		waiting: make(chan In, 2*maxBatch),
		turn:    make(chan struct{}, 1),
		ordered: make(chan chan []Out, batchesAhead*workers),
		spare:   make(chan []Out, batchesAhead*workers),
	}
	go p.feed(ctx, items)
	var running sync.WaitGroup
	for range workers {
		running.Go(func() { p.work(ctx, work) })
	}
	go func() {
		running.Wait()
		close(p.ordered)
	}()
	return p.drain(ctx, emit)
}

type pipeline[In, Out any] struct {
	waiting chan In
	turn    chan struct{}   // filled by the one worker that is taking a batch
	ordered chan chan []Out // where each batch's results will arrive, oldest first
	spare   chan []Out      // emitted slices, to be filled again
}

func (p *pipeline[In, Out]) feed(ctx context.Context, items iter.Seq[In]) {
	defer close(p.waiting)
	for item := range items {
		if !send(ctx, p.waiting, item) {
			return
		}
	}
}

// work sizes each batch by how long the last one took, so that items of a
// microsecond and items of a second both spread well over the cores.
func (p *pipeline[In, Out]) work(ctx context.Context, work func(*In) Out) {
	batch := make([]In, maxBatch)
	for size := 1; ; {
		n, reply := p.take(ctx, batch[:size])
		if n == 0 {
			return
		}
		var results []Out
		select {
		case results = <-p.spare:
		default:
		}
		start := time.Now()
		for i := range n {
			if ctx.Err() != nil {
				return
			}
			results = append(results, work(&batch[i]))
		}
		reply <- results
		size = 1 + int(min(batchTime*time.Duration(n)/(time.Since(start)+1), maxBatch-1))
	}
}

// take waits for one item, adds those that are already there, and books the
// batch's place in the output. It returns 0 when there is no more to do.
func (p *pipeline[In, Out]) take(ctx context.Context, batch []In) (n int, reply chan []Out) {
	p.turn <- struct{}{}
	defer func() { <-p.turn }()
	var ok bool
	if batch[0], ok = receive(ctx, p.waiting); !ok {
		return 0, nil
	}
	n = min(len(batch), 1+len(p.waiting))
	for i := 1; i < n; i++ {
		batch[i] = <-p.waiting
	}
	reply = make(chan []Out, 1)
	if !send(ctx, p.ordered, reply) {
		return 0, nil
	}
	return n, reply
}

func (p *pipeline[In, Out]) drain(ctx context.Context, emit func([]Out) error) error {
	for {
		reply, ok := receive(ctx, p.ordered)
		if !ok {
			return ctx.Err()
		}
		results, ok := receive(ctx, reply)
		if !ok {
			return ctx.Err()
		}
		if err := emit(results); err != nil {
			return err
		}
		select {
		case p.spare <- results[:0]:
		default:
		}
	}
}

// send reports false if ctx has ended, or ends while the channel is full.
func send[T any](ctx context.Context, to chan<- T, value T) bool {
	select {
	case to <- value: // far cheaper than the select below, and nearly always enough
		return ctx.Err() == nil
	default:
	}
	select {
	case to <- value:
		return true
	case <-ctx.Done():
		return false
	}
}

// receive reports false if the channel is closed or ctx ends.
func receive[T any](ctx context.Context, from <-chan T) (value T, ok bool) {
	select {
	case value, ok = <-from:
	case <-ctx.Done():
	}
	return value, ok
}
