package solver

import "github.com/pencilmark/pencilmark/solver/internal/search"

type (
	// Search is one of the four teaching searches with its input: a Method, and
	// either a Puzzle or, for queens, N and First. Validate checks it, and Steps
	// runs it. To go faster than steps can be explained, take its Moves, about a
	// byte a step, and apply them to the [SearchState] that Start returns.
	Search = search.Search
	// SearchState is a search after some number of steps: its counts, its board
	// and its stack. Apply makes a move, and Step also explains it; neither searches.
	SearchState = search.State
	// SearchFrame is one level of a search's call stack, and of its tree.
	SearchFrame = search.Frame
	// SearchTry is a guess, with the extent of the subtree that follows from it.
	SearchTry = search.Try
)
