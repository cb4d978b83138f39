package solver

import (
	"context"
	"errors"
	"fmt"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
)

// GenerateOptions says what puzzle [Generate] is to make. The zero value asks
// for any symmetric puzzle.
type GenerateOptions struct {
	Level      Level           // empty for any
	Technique  string          // one that the solve must use, by name or alias; empty for any
	Seed       uint64          // the same options give the same puzzle, in one version of this package
	Asymmetric bool            // do not make the pattern of givens the same after a half turn
	Progress   func(tried int) // if set, called after each puzzle that will not do
}

// Validate returns the error that [Generate] would give at once: an unknown
// level or technique, or a technique too hard for the level.
func (o GenerateOptions) Validate() error {
	_, err := newWish(o)
	return err
}

// patience is how many variations in a row may fail to come closer before the
// search starts again from a new puzzle.
const patience = 150

// Generate returns a puzzle with exactly one solution. It searches until it has
// one or ctx ends, so give ctx a deadline when asking for a rare technique; the
// error then wraps ctx's.
func Generate(ctx context.Context, o GenerateOptions) (Grid, error) {
	want, err := newWish(o)
	if err != nil {
		return Grid{}, err
	}
	dealer := deal.New(o.Seed, !o.Asymmetric)
	var best deal.Puzzle
	var bestScore float64
	tried, stale := 0, 0
	for ctx.Err() == nil {
		// Climb from the closest puzzle so far, where there is one to climb from.
		var puzzle deal.Puzzle
		if bestScore == 0 || stale > patience {
			puzzle, bestScore = dealer.Puzzle(), 0
		} else {
			puzzle = dealer.Vary(best)
		}
		score := want.score(ctx, NewPosition(puzzle.Givens))
		if score == granted && ctx.Err() == nil {
			return puzzle.Givens, nil
		}
		if stale++; score > bestScore {
			stale = 0
		}
		if score >= bestScore {
			best, bestScore = puzzle, score
		}
		if tried++; o.Progress != nil {
			o.Progress(tried)
		}
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return Grid{}, timeLimitError(fmt.Sprintf("found no %s within the time limit, after trying %d: allow more time, or try again with another seed", want, tried))
	}
	return Grid{}, ctx.Err()
}

// timeLimitError is a [context.DeadlineExceeded] in words for a person.
type timeLimitError string

func (e timeLimitError) Error() string { return string(e) }
func (timeLimitError) Unwrap() error   { return context.DeadlineExceeded }
