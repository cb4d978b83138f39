package solver

import "github.com/pencilmark/pencilmark/solver/search"

// Search is one of the four teaching searches with its input. Validate checks
// it, and Steps runs it. To go faster than steps can be explained, take its Moves,
// about a byte a step, and apply them to the [SearchState] that Start returns.
//
//	Method Method
//	Puzzle Grid // for the three Sudoku searches
//	N      int  // for queens: the side of the board, from 1 to 32
//	First  bool // for queens: stop at the first solution
type Search = search.Search

// SearchState is a search after some number of steps. Apply makes a move, and
// Step also explains it; neither searches. Counts, Depth, Ended, Grid, Queens,
// Last, Rewrites, Search and Stack say how it stands, and MarshalBinary saves it.
type SearchState = search.State

// SearchFrame is one level of a search's call stack, and of its tree.
//
//	Square    Mark        // the cell; for queens the row, with no column
//	Tries     []SearchTry // every guess made here so far, oldest first
//	Remaining Digits      // for the two list methods, what is left of the cell's list
type SearchFrame = search.Frame

// SearchTry is a guess, with the extent of the subtree that follows from it.
//
//	Guess           Mark
//	Step            int64 // that made it
//	Undone          int64 // the step that took it back, or 0 if it stands
//	SolutionsBefore int64
//	Solutions       int64 // found in its subtree
type SearchTry = search.Try
