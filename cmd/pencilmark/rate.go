package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/pencilmark/pencilmark/solver"
)

func init() {
	command[rateCmd]("rate", "Say how hard each puzzle is, and which techniques it needs.")
}

type rateCmd struct {
	inputArg
	coresFlag
	JSON bool `name:"json" help:"Print a line of JSON for each puzzle, with the count of each technique."`
}

// ratedPuzzle is one line of output: a rating, or the reason that there is none.
type ratedPuzzle struct {
	Puzzle string `json:"puzzle,omitempty"` // empty for bad input
	*solver.Rating
	Error string `json:"error,omitempty"`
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

// rateJob is a puzzle on its way from the reader to the output.
type rateJob struct {
	position solver.Position
	readErr  error
	result   ratedPuzzle
}

func (job rateJob) rate() rateJob {
	if job.readErr != nil {
		job.result.Error = job.readErr.Error()
		return job
	}
	job.result.Puzzle = job.position.Givens.String()
	if rating, err := solver.Rate(job.position); err != nil {
		job.result.Error = err.Error()
	} else {
		job.result.Rating = &rating
	}
	return job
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
	jobs := func(yield func(rateJob) bool) {
		for entry, err := range solver.Read(input) {
			if !yield(rateJob{position: entry.Position, readErr: err}) {
				return
			}
		}
	}
	var rated atomic.Int64
	defer e.progress(func() string { return fmt.Sprintf("%d rated", rated.Load()) })()

	var badInput error
	err = inOrder(e.ctx, workers, jobs, rateJob.rate, func(job rateJob) error {
		if errors.As(job.readErr, new(*solver.InputError)) {
			e.warn(job.readErr)
			badInput = errReported
		} else if job.readErr != nil {
			return job.readErr
		}
		rated.Add(1)
		if c.JSON {
			return json.NewEncoder(e.stdout).Encode(job.result)
		}
		_, err := fmt.Fprintln(e.stdout, job.result)
		return err
	})
	return cmp.Or(err, badInput)
}
