package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
)

type rateCmd struct {
	inputArg
	jobsFlag
	JSON bool `name:"json" help:"Print a line of JSON for each puzzle, with the count of each technique."`
}

// ratedPuzzle is one line of output: a rating, or the reason that there is none.
type ratedPuzzle struct {
	Puzzle string `json:"puzzle,omitempty"` // empty for bad input
	*solver.Rating
	Error string `json:"error,omitempty"`

	readErr error
}

func (r ratedPuzzle) String() string {
	if r.Puzzle == "" {
		return "invalid"
	}
	if r.Rating == nil {
		return fmt.Sprintf("%s  %s", r.Puzzle, r.Error)
	}
	line := fmt.Sprintf("%s  %-7s %4.1f  %s", r.Puzzle, r.Level, r.Rating.Rating, cmp.Or(r.Hardest, "-"))
	if r.Guesses > 0 {
		line += fmt.Sprintf("  guesses: %d", r.Guesses)
	}
	return line
}

func (q *question) rate() ratedPuzzle {
	if q.err != nil {
		return ratedPuzzle{Error: q.err.Error(), readErr: q.err}
	}
	rated := ratedPuzzle{Puzzle: q.position.Givens.String()}
	if rating, err := solver.Rate(q.position); err != nil {
		rated.Error = err.Error()
	} else {
		rated.Rating = &rating
	}
	return rated
}

func (c *rateCmd) Run(e *env) error {
	workers, err := c.workers()
	if err != nil {
		return err
	}
	input, err := c.open(e)
	if err != nil {
		return err
	}
	defer input.Close()
	// Rating makes much garbage and keeps little. Collecting at a fixed size, and not
	// whenever the little has doubled, is faster and gives a steadier peak.
	defer debug.SetGCPercent(debug.SetGCPercent(-1))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(int64(24+8*workers) << 20))
	var rated atomic.Int64
	defer e.progress(func() string { return fmt.Sprintf("%d rated", rated.Load()) })()

	var badInput error
	err = parallel(e.ctx, workers, questions(input), (*question).rate, func(batch []ratedPuzzle) error {
		for _, result := range batch {
			if errors.As(result.readErr, new(*solver.InputError)) {
				e.warn(result.readErr)
				badInput = errReported
			} else if result.readErr != nil {
				return result.readErr
			}
			if err := c.print(e, result); err != nil {
				return err
			}
			rated.Add(1)
		}
		return nil
	})
	return cmp.Or(err, badInput)
}

func (c *rateCmd) print(e *env, result ratedPuzzle) error {
	if c.JSON {
		return json.NewEncoder(e.stdout).Encode(result)
	}
	_, err := fmt.Fprintln(e.stdout, result)
	return err
}
