package judge

import (
	"context"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

const (
	openingGuesses = 4096      // are kept, so that a method which differs is soon dropped
	comparedSteps  = 3_000_000 // of each method that a program is compared with
)

// guessLog stands for a sequence of guesses, in flat memory.
type guessLog struct {
	opening []problem.Option
	count   int64
	hash    uint64
}

func (g *guessLog) add(o problem.Option) {
	if len(g.opening) < openingGuesses {
		g.opening = append(g.opening, o)
	}
	g.count++
	const fnvPrime = 1099511628211
	g.hash = (g.hash ^ uint64(o.Variable)<<8 ^ uint64(o.Value)) * fnvPrime
}

// Searches returns every method of ours that searches a problem, the plainest first.
func Searches(p problem.Problem) (methods []search.Method) {
	for _, method := range search.Methods() {
		if info := method.Info(); info.Searches && info.Takes(p) {
			methods = append(methods, method.Variants()...)
		}
	}
	return methods
}

// match returns the first of our methods that makes these guesses, if any does.
func (g *guessLog) match(ctx context.Context, p problem.Problem) search.Method {
	for _, method := range Searches(p) {
		if g.count > 0 && g.madeBy(ctx, search.Of(method, p)) {
			return method
		}
	}
	return ""
}

func (g *guessLog) madeBy(ctx context.Context, s search.Search) bool {
	var ours guessLog
	replay := trace.NewSearchReplay(s.Header())
	for moves := range s.Moves(ctx, 256) {
		for len(moves) > 0 {
			used, err := replay.Apply(moves)
			if err != nil {
				return false
			}
			moves = moves[used:]
			kind, mark := replay.Last()
			if kind != trace.Guess {
				continue
			}
			guess := replay.Rules().Option(mark)
			if ours.count == g.count || ours.count < openingGuesses && guess != g.opening[ours.count] {
				return false
			}
			ours.add(guess)
		}
	}
	return ours.count == g.count && ours.hash == g.hash
}

// efforts counts the plain search, and those that show what choosing and inferring save.
func efforts(ctx context.Context, p problem.Problem) (all []Effort) {
	methods := []search.Method{search.Backtrack, search.BacktrackFewest, search.Switches{Variable: search.Fewest, Inference: search.Singles}.Method()}
	if p.IsQueens() {
		methods = []search.Method{search.Queens, search.Switches{Variable: search.Fewest}.Method()}
	}
	for _, method := range methods {
		if end, err := search.Of(method, p).Count(ctx, comparedSteps); err == nil {
			all = append(all, Effort{method, end.Counts().Guesses, end.Counts().Choices, end.Ended()})
		}
	}
	return all
}
