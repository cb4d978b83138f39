package solver

import (
	"github.com/pencilmark/pencilmark/solver/problem"
	"github.com/pencilmark/pencilmark/solver/search"
	"github.com/pencilmark/pencilmark/solver/trace"
)

// Problem is a Sudoku of any size, or N-Queens: see [problem.Problem].
type Problem = problem.Problem

// Search is a searching method with its input: see [search.Search]. Steps runs
// it, and Count keeps only its totals. To go faster than steps can be explained,
// take its Moves and apply them to the [SearchState] that Start returns.
type Search = search.Search

// SearchState is a search after some number of steps: see [search.State]. Apply
// makes a move, and Step also explains it; neither searches. Check says whether
// a move is one that the method could make.
type SearchState = search.State

// SearchFrame is one level of a search's call stack, and of its tree: see [trace.Frame].
type SearchFrame = trace.Frame

// SearchTry is a guess, with the extent of the subtree that follows from it: see [trace.Try].
type SearchTry = trace.Try
