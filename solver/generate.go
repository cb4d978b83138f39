package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
)

// GenerateOptions says what puzzle [Generate] is to make. The zero value asks
// for any symmetric 9×9 puzzle.
type GenerateOptions struct {
	Size       int             // 4, 6 or 9; 0 for 9
	Level      Level           // one of [LevelsToGenerate]; empty for any
	Technique  string          // one that the solve must use, by name or alias; empty for any
	Seed       uint64          // the same options give the same puzzle, in one version of this package
	Asymmetric bool            // do not make the pattern of givens the same after a half turn
	Progress   func(tried int) // if set, called after each puzzle that will not do
}

// Validate returns the error that [Generate] would give at once: an unknown
// size, level or technique, or a level or technique that no such puzzle has.
func (o GenerateOptions) Validate() error {
	_, err := newRequest(o)
	return err
}

// maxStale is how many variations in a row may fail to come closer before the
// search starts again from a new puzzle.
const maxStale = 150

// Generate returns a puzzle with exactly one solution. It searches until it has
// one or ctx ends, so give ctx a deadline when asking for a rare technique; the
// error then wraps ctx's.
func Generate(ctx context.Context, o GenerateOptions) (Grid, error) {
	want, err := newRequest(o)
	if err != nil {
		return Grid{}, err
	}
	dealer := deal.New(o.Seed, !o.Asymmetric).For(want.shape)
	var best deal.Puzzle
	var bestScore float64
	tried, stale := 0, 0
	for ctx.Err() == nil {
		// Climb from the closest puzzle so far, where there is one to climb from.
		var puzzle deal.Puzzle
		switch {
		case want.gentle:
			givens := gentleGivens[want.shape]
			puzzle = dealer.Fill(dealer.Puzzle(), givens.least, givens.most)
		case bestScore == 0 || stale > maxStale:
			puzzle, bestScore = dealer.Puzzle(), 0
		default:
			puzzle = dealer.Vary(best)
		}
		score := want.score(ctx, NewPosition(puzzle.Givens))
		if score == perfect && ctx.Err() == nil {
			return puzzle.Givens, nil
		}
		stale++
		if score > bestScore {
			stale = 0
		}
		if score >= bestScore {
			best, bestScore = puzzle, score
		}
		tried++
		if o.Progress != nil {
			o.Progress(tried)
		}
	}
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return Grid{}, timeLimitError(fmt.Sprintf("found no %s within the time limit, after trying %d: allow more time, or try again with another seed", want, tried))
	}
	return Grid{}, ctx.Err()
}

// Seeds yields the seeds of an endless series of puzzles. The first is the
// series' own, and the rest are drawn from it, so that neighbouring seeds share no puzzle.
func Seeds(first uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		more := rand.NewPCG(first, 1)
		for seed := first; yield(seed); {
			seed = more.Uint64()
		}
	}
}

// timeLimitError is a [context.DeadlineExceeded] in words for a person.
type timeLimitError string

func (e timeLimitError) Error() string { return string(e) }
func (timeLimitError) Unwrap() error   { return context.DeadlineExceeded }
