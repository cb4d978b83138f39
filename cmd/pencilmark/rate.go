package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"runtime/debug"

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

func ratePosition(p *solver.Position) ratedPuzzle {
	rated := ratedPuzzle{Puzzle: p.Givens.String()}
	if rating, err := solver.Rate(*p); err != nil {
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
	return answerEach(e, input, workers, "rated", ratePosition, c.appendRating)
}

func (c *rateCmd) appendRating(text []byte, a *answer[ratedPuzzle]) []byte {
	rated := a.found
	if a.err != nil {
		rated.Error = a.err.Error()
	}
	if !c.JSON {
		return fmt.Appendln(text, rated)
	}
	line, _ := json.Marshal(rated) // plain strings and numbers cannot fail
	return append(append(text, line...), '\n')
}
