package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

type generateCmd struct {
	jobsFlag
	Count      int           `default:"1" placeholder:"N" help:"How many puzzles to make."`
	Level      string        `placeholder:"L" help:"gentle, easy, medium, hard, expert or extreme."`
	Size       int           `default:"9" placeholder:"N" help:"The number of rows: 4, 6 or 9."`
	Technique  string        `placeholder:"T" help:"A technique that the solve must use, such as x-wing."`
	Seed       *uint64       `placeholder:"S" help:"A number: the same seed makes the same puzzles."`
	Asymmetric bool          `help:"Let the givens fall anywhere, without half-turn symmetry."`
	TimeLimit  time.Duration `default:"1m" help:"How long to look for each puzzle, such as 30s or 5m."`
}

// options checks the flags.
func (c *generateCmd) options() (solver.GenerateOptions, error) {
	o := solver.GenerateOptions{
		Size: c.Size, Level: solver.Level(c.Level), Technique: c.Technique,
		Asymmetric: c.Asymmetric, Seed: rand.Uint64(),
	}
	if c.Seed != nil {
		o.Seed = *c.Seed
	}
	switch {
	case c.Count < 1:
		return o, fmt.Errorf("--count is %d: give 1 or more", c.Count)
	case c.Size < 1:
		return o, fmt.Errorf("--size is %d: give 4, 6 or 9", c.Size)
	case c.TimeLimit <= 0:
		return o, errors.New("--time-limit must be more than 0, such as 30s")
	}
	return o, o.Validate()
}

func (c *generateCmd) Run(e *env) error {
	options, err := c.options()
	if err != nil {
		return usageError{err}
	}
	workers, err := c.workers()
	if err != nil {
		return err
	}
	var made, tried atomic.Int64
	options.Progress = func(int) { tried.Add(1) }
	defer e.progress(func() string { return fmt.Sprintf("%d of %d made, %d tried", made.Load(), c.Count, tried.Load()) })()

	seeds := func(yield func(uint64) bool) {
		left := c.Count
		for seed := range solver.Seeds(options.Seed) {
			if left == 0 || !yield(seed) {
				return
			}
			left--
		}
	}
	type outcome struct {
		puzzle solver.Grid
		err    error
	}
	searching, stop := context.WithCancel(e.ctx)
	defer stop()
	search := func(seed *uint64) outcome {
		ctx, cancel := context.WithTimeout(searching, c.TimeLimit)
		defer cancel()
		own := options
		own.Seed = *seed
		puzzle, err := solver.Generate(ctx, own)
		return outcome{puzzle, err}
	}
	return parallel(e.ctx, workers, seeds, search, func(batch []outcome) error {
		for _, o := range batch {
			if o.err != nil {
				return o.err
			}
			if _, err := fmt.Fprintln(e.stdout, o.puzzle); err != nil {
				return err
			}
			made.Add(1)
		}
		return nil
	})
}
