package trace

import "github.com/pencilmark/pencilmark/solver/problem"

// Header is what a search's trace says of itself before its first move. It is
// all that a replay needs to know.
type Header struct {
	Problem problem.Problem
	Rejects Rejects
	First   bool // a solution is the last step

	// Order is the variable in hand at each depth, until a move turns to another
	// item there. Nil means the empty variables in reading order.
	Order []problem.Variable
}

// Rejects says at which step a value that clashes counts as eliminated. The
// board shows which values those are, so the moves need not list them.
type Rejects uint8

// The moments of rejection.
const (
	WhenWritten Rejects = iota // only if it is written on the board
	InTurn                     // when its variable's guesses, in ascending order, pass it
	WhenReached                // when the search reaches its variable
	Ahead                      // when the guess is made that it clashes with
	rejectsCount
)

// noItem is in hand when the board is full.
const noItem = problem.Item(1<<16 - 1)

// items returns the item in hand at each depth, at the start.
func (h Header) items() []problem.Item {
	order := h.Order
	if order == nil {
		board := h.Problem.Board()
		order = board.Empty()
	}
	items := make([]problem.Item, h.Problem.Rules().Variables+1)
	for depth := range items {
		items[depth] = noItem
		if depth < len(order) {
			items[depth] = problem.Item(order[depth])
		}
	}
	return items
}
