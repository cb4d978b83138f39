package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/reason"
	"github.com/pencilmark/pencilmark/solver/internal/technique"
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

// wish is the level and the technique that were asked for; either may be empty.
type wish struct {
	level     Level
	technique Technique
}

func newWish(o GenerateOptions) (w wish, err error) {
	if o.Level != "" {
		if w.level, err = ParseLevel(string(o.Level)); err != nil {
			return w, err
		}
	}
	if o.Technique == "" {
		return w, nil
	}
	if w.technique, err = LookupTechnique(o.Technique); err != nil {
		return w, err
	}
	lowest := w.technique.Rating
	if t, _ := technique.Named(w.technique.Name); t.Direct != 0 {
		lowest = t.Direct
	}
	if limit, limited := levelLimits[w.level]; limited && lowest >= limit {
		return w, fmt.Errorf("no %s puzzle needs %s, which makes a puzzle at least %s", w.level, w.technique.Name, levelOf(lowest))
	}
	return w, nil
}

func (w wish) String() string {
	text := "puzzle"
	if w.level != "" {
		text = string(w.level) + " " + text
	}
	if w.technique.Name != "" {
		text += " that needs " + w.technique.Name
	}
	return text
}

// granted is the score of a puzzle that is all that was asked for.
const granted = math.MaxFloat64

// score says how close a puzzle comes: 0 for not at all, up to granted.
func (w wish) score(ctx context.Context, p Position) float64 {
	if w.technique.Name != "" {
		closeness := candidateCloseness
		if w.technique.method() == Intuitive {
			closeness = intuitiveCloseness
		}
		if score := closeness(ctx, p, w); score != granted {
			return score
		}
	}
	if w.level != "" && !hasLevel(ctx, p, w.level) {
		return 0
	}
	return granted
}

// hasLevel rates a puzzle only as far as it must: what the techniques of the
// lower levels cannot finish is extreme, and no net need be tried to know it.
func hasLevel(ctx context.Context, p Position, level Level) bool {
	limit, limited := levelLimits[level]
	if !limited {
		limit = levelLimits[Expert]
	}
	among := slices.DeleteFunc(slices.Clone(technique.All()), func(t technique.Technique) bool { return t.Rating >= limit && t.Direct == 0 })
	r, hardest := Replay{Position: p}, 0.0
	for r.Position.Grid.Filled() < len(p.Grid) && ctx.Err() == nil {
		step, ok := reason.Deduce(r.Position, among, true)
		if !ok || step.Rating >= limit {
			return level == Extreme
		}
		r.Apply(step)
		hardest = max(hardest, step.Rating)
	}
	return levelOf(hardest) == level
}

// candidateCloseness grants a puzzle whose solve uses the technique and never
// guesses. Short of that, a puzzle is closer the harder the steps that were
// preferred while the technique was on offer.
func candidateCloseness(ctx context.Context, p Position, w wish) float64 {
	wanted, _ := technique.Named(w.technique.Name)
	var offered, hardest float64
	used, r := false, Replay{Position: p}
	for step := range reason.Candidates(ctx, p, reason.Plan{}, true) {
		switch used = used || step.Technique == wanted.Name; {
		case step.Kind == KindGuess:
			return 0
		case step.Kind == KindSolution && used:
			return granted
		case used:
			continue
		case step.Rating > wanted.Rating+1.5:
			return offered + hardest/100
		}
		hardest = max(hardest, min(step.Rating, wanted.Rating))
		if step.Rating > max(offered, 2.3) {
			for range wanted.Find(technique.NewBoard(r.Position, true)) {
				offered = min(step.Rating, wanted.Rating)
				break
			}
		}
		r.Apply(step)
	}
	return offered + hardest/100
}

// intuitiveCloseness grants a puzzle that the intuitive method solves with the
// technique, and counts one as close if it uses the technique but gets stuck.
// With a level that the method cannot finish, it need not finish.
func intuitiveCloseness(ctx context.Context, p Position, w wish) float64 {
	used, placed := false, 0.0
	for step := range reason.Intuitive(ctx, p, reason.Plan{}) {
		used = used || step.Technique == w.technique.Name
		if used && (step.Kind == KindSolution || w.level == Expert || w.level == Extreme) {
			return granted
		}
		placed++
	}
	if !used {
		return 0
	}
	return placed
}
