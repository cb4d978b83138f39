package solver

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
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
	Fresh      bool            // never start from a banked puzzle, however long a rare technique then takes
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

// Generate returns a puzzle with exactly one solution. For a technique that new
// puzzles do not soon turn out to need, it disguises and varies a banked one. It
// searches until it has a puzzle or ctx ends; the error then wraps ctx's. On a small
// board it gives up sooner, after some thousands of tries for a technique.
func Generate(ctx context.Context, o GenerateOptions) (Grid, error) {
	want, err := newRequest(o)
	if err != nil {
		return Grid{}, err
	}
	g := &generator{ctx: ctx, options: o, want: want, dealer: deal.New(o.Seed, !o.Asymmetric).For(want.shape)}
	tries := math.MaxInt
	switch {
	case o.Fresh:
	case want.banked():
		tries = want.freshTries()
	case want.shape != Shape9 && want.technique.Name != "":
		tries = smallTries
	}
	puzzle, found := g.climb(tries)
	if !found && want.banked() {
		puzzle, found = g.fromBank()
	}
	switch {
	case found && ctx.Err() == nil:
		return puzzle.Givens, nil
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return Grid{}, timeLimitError(fmt.Sprintf("found no %s within the time limit, after trying %d: allow more time, or try again with another seed", want, g.tried))
	case ctx.Err() == nil:
		return Grid{}, fmt.Errorf("found no %s, after trying %d: leave the level open, try another seed, or ask for a 9×9", want, g.tried)
	}
	return Grid{}, ctx.Err()
}

// generator is one search for a puzzle.
type generator struct {
	ctx     context.Context
	options GenerateOptions
	want    request
	dealer  deal.Dealer
	tried   int // the puzzles that would not do
}

// score judges a puzzle, and reports it if it will not do.
func (g *generator) score(puzzle deal.Puzzle) float64 {
	score := g.want.score(g.ctx, NewPosition(puzzle.Givens))
	if score == perfect || g.ctx.Err() != nil {
		return score
	}
	g.tried++
	if g.options.Progress != nil {
		g.options.Progress(g.tried)
	}
	return score
}

// climb tries at most so many new puzzles, varying the closest so far where there is one.
func (g *generator) climb(tries int) (deal.Puzzle, bool) {
	var best deal.Puzzle
	var bestScore float64
	for stale := 0; g.tried < tries && g.ctx.Err() == nil; {
		var puzzle deal.Puzzle
		switch {
		case g.want.gentle:
			givens := gentleGivens[g.want.shape]
			puzzle = g.dealer.Fill(g.dealer.Puzzle(), givens.least, givens.most)
		case bestScore == 0 || stale > maxStale:
			puzzle, bestScore = g.startingPuzzle(), 0
		default:
			puzzle = g.dealer.Vary(best)
		}
		score := g.score(puzzle)
		if score == perfect {
			return puzzle, true
		}
		stale++
		if score > bestScore {
			stale = 0
		}
		if score >= bestScore {
			best, bestScore = puzzle, score
		}
	}
	return deal.Puzzle{}, false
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
