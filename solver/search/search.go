// Package search holds the table of methods, and the searches among them.
//
// A search writes about a byte for each step it takes: a move. A [State] applies
// moves without searching, and explains a move as a full step only when asked.
// That is what makes a trace of a hundred million steps cheap to keep and to read.
//
// The searches are in backtrack.go, lists.go, workbench.go with inference.go,
// and exact_cover.go. Each one's sentences are in the text file beside it.
package search

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"slices"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Search is a method with its input. A method that takes both kinds of problem
// places queens if N is set.
type Search struct {
	Method Method
	Puzzle sudoku.Grid // for Sudoku
	N      int         // for queens: the side of the board
	First  bool        // for queens: stop at the first solution
}

// Of returns a method's search of a problem.
func Of(m Method, p problem.Problem) Search {
	if p.IsQueens() {
		return Search{Method: m, N: p.Size()}
	}
	return Search{Method: m, Puzzle: p.Puzzle()}
}

// Problem returns what is to be searched.
func (s Search) Problem() problem.Problem {
	if info := s.Method.Info(); info.Queens && (s.N != 0 || !info.Sudoku) {
		return problem.Queens(s.N)
	}
	return problem.Sudoku(s.Puzzle)
}

// Validate says why the search cannot be run, or returns nil.
func (s Search) Validate() error {
	if s.Method.Info().Watched {
		return fmt.Errorf("the method %s cannot be run: its moves are a program's or a person's", s.Method)
	}
	return s.validateInput()
}

func (s Search) validateInput() error {
	if s.Method.IsSearch() {
		return s.Problem().Validate()
	}
	if proper, err := ParseMethod(string(s.Method)); err == nil && proper.IsSearch() {
		return fmt.Errorf("the method %.40q is spelt %s: see ParseMethod", s.Method, proper)
	}
	return fmt.Errorf("the method %.40q is not a search", s.Method)
}

// Header returns what the search's trace says of itself, for a [trace.Writer].
// The search's input must be valid.
func (s Search) Header() trace.Header {
	info, p := s.Method.Info(), s.Problem()
	h := trace.Header{Problem: p, Rejects: info.rejects, First: !info.Watched && (p.IsSudoku() || s.First)}
	board := p.Board()
	h.Order = board.Empty()
	if info.ByColumns {
		column := func(v problem.Variable) int { return int(v) % p.Size() }
		slices.SortStableFunc(h.Order, func(a, b problem.Variable) int { return cmp.Compare(column(a), column(b)) })
	}
	return h
}

// searcher is what every search works with.
type searcher struct {
	rules *problem.Rules
	board problem.Board
	empty []problem.Variable // at the start, in the header's order
	first bool               // stop at the first solution
	out   *trace.Writer
}

// Moves runs the search and yields its moves, for [State.Apply], in batches of
// the given number of steps; the last may be shorter. A batch is valid only
// until the next is asked for. Once ctx has ended no further batch is begun,
// though the first always is. A search that is not valid yields nothing.
func (s Search) Moves(ctx context.Context, steps int) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		if s.Validate() != nil {
			return
		}
		h := s.Header()
		out := trace.NewWriter(h, steps, func(moves []byte) bool { return yield(moves) && ctx.Err() == nil })
		if !s.Method.Info().run(&searcher{h.Problem.Rules(), h.Problem.Board(), h.Order, h.First, out}) {
			out.Exhausted()
		}
		out.Flush()
	}
}

// Steps runs the search and yields each step, until the last or until ctx
// ends. A search that is not valid yields nothing.
func (s Search) Steps(ctx context.Context) iter.Seq[trace.Step] {
	return func(yield func(trace.Step) bool) {
		state, err := s.Start()
		if err != nil {
			return
		}
		for moves := range s.Moves(ctx, 256) {
			for len(moves) > 0 && ctx.Err() == nil {
				step, used, err := state.Step(moves)
				if err != nil {
					panic(err) // the search wrote what is no move, whatever the input
				}
				if !yield(step) {
					return
				}
				moves = moves[used:]
			}
		}
	}
}

// Count runs the search and keeps only how it stands at the end. Unless that
// state has Ended, the search was cut off: after exactly maxSteps, or by ctx.
// The error is that of Validate.
func (s Search) Count(ctx context.Context, maxSteps int64) (*State, error) {
	return s.CountWith(ctx, maxSteps, func() {})
}

// CountWith is like Count, and calls pause after every few thousand steps.
func (s Search) CountWith(ctx context.Context, maxSteps int64, pause func()) (*State, error) {
	if err := s.Validate(); err != nil {
		return nil, err
	}
	state, left := s.start(), maxSteps
	for moves := range s.Moves(ctx, int(min(maxSteps, 4096))) {
		for ; left > 0 && len(moves) > 0; left-- {
			used, err := state.Apply(moves)
			if err != nil {
				panic(err) // as in Steps
			}
			moves = moves[used:]
		}
		if left <= 0 {
			break
		}
		pause()
	}
	return state, nil
}
