package search

import (
	"context"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
)

const (
	wikipedia         = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	euler             = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
	inkala            = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
	againstBruteForce = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9"
)

// finish applies every move of a search.
func finish(tb testing.TB, s Search) *State {
	tb.Helper()
	state, err := s.Start()
	if err != nil {
		tb.Fatal(err)
	}
	for moves := range s.Moves(tb.Context(), 4096) {
		for len(moves) > 0 {
			used, err := state.Apply(moves)
			if err != nil {
				tb.Fatal(err)
			}
			moves = moves[used:]
		}
	}
	return state
}

func TestCountsOfAFaithfulSearch(t *testing.T) {
	on := func(method Method, puzzle string) Search {
		return Search{Method: method, Puzzle: solvertest.Grid(t, puzzle)}
	}
	queens := func(n int) Search { return Search{Method: Queens, N: n} }
	for _, tc := range []struct {
		search Search
		want   [4]int64 // guesses, backtracks, eliminations, solutions
	}{
		{on(Backtrack, wikipedia), [4]int64{4208, 4157, 33444, 1}},
		{on(BacktrackLists, wikipedia), [4]int64{621, 570, 4959, 1}},
		{on(BacktrackFewest, wikipedia), [4]int64{51, 0, 408, 1}},
		{on(Backtrack, euler), [4]int64{200, 151, 1405, 1}},
		{on(BacktrackLists, euler), [4]int64{455, 406, 3630, 1}},
		{on(BacktrackFewest, euler), [4]int64{49, 0, 392, 1}},
		{on(Backtrack, inkala), [4]int64{49558, 49498, 396220, 1}},
		{on(BacktrackLists, inkala), [4]int64{1897907, 1897847, 15183234, 1}},
		{on(BacktrackFewest, inkala), [4]int64{10101, 10041, 80802, 1}},
		{queens(1), [4]int64{1, 1, 0, 1}},
		{queens(2), [4]int64{2, 2, 4, 0}},
		{queens(3), [4]int64{5, 5, 13, 0}},
		{queens(4), [4]int64{16, 16, 44, 2}},
		{queens(6), [4]int64{152, 152, 742, 4}},
		{queens(8), [4]int64{2056, 2056, 13664, 92}},
		{queens(10), [4]int64{35538, 35538, 312612, 724}},
	} {
		state := finish(t, tc.search)
		c := state.Counts()
		if got := [4]int64{c.Guesses, c.Backtracks, c.Eliminations, c.Solutions}; got != tc.want || !state.Ended() {
			t.Errorf("%+v counted %v (ended: %t), want %v", tc.search, got, state.Ended(), tc.want)
		}
	}
}

// BenchmarkLongest also checks the two counts that are too slow for a test.
func BenchmarkLongest(b *testing.B) {
	for method, guesses := range map[Method]int64{Backtrack: 69175316, BacktrackLists: 52481621} {
		b.Run(string(method), func(b *testing.B) {
			for b.Loop() {
				c := finish(b, Search{Method: method, Puzzle: solvertest.Grid(b, againstBruteForce)}).Counts()
				if c.Guesses != guesses || c.Backtracks != guesses-64 || c.Solutions != 1 {
					b.Fatalf("counted %+v, want %d guesses of which 64 stand", c, guesses)
				}
			}
		})
	}
}

func TestInvalidSearchesAreRefused(t *testing.T) {
	for want, s := range map[string]Search{
		"from 1 to 32, not 0":   {Method: Queens},
		"from 1 to 32, not 33":  {Method: Queens, N: 33},
		"stands twice in row 1": {Method: Backtrack, Puzzle: sudoku.Grid{5, 5}},
		"is not a search":       {Method: Candidates},
	} {
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
		for step := range s.Steps(t.Context()) {
			t.Fatalf("%+v made the step %+v", s, step)
		}
	}
}

func TestStepsStopWithTheContext(t *testing.T) {
	for _, method := range []Method{Backtrack, BacktrackLists, BacktrackFewest, Queens, "search:arc", ExactCover} {
		ctx, cancel := context.WithCancel(t.Context())
		var last int64
		for step := range (Search{Method: method, N: problem.MaxQueens, Puzzle: solvertest.Grid(t, inkala)}).Steps(ctx) {
			last = step.N
			if last == 300 {
				cancel()
			}
		}
		cancel()
		if last != 300 {
			t.Errorf("%s went on to step %d", method, last)
		}
	}
}
