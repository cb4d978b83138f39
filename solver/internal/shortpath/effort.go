package shortpath

import (
	"cmp"

	"github.com/pencilmark/pencilmark/solver/internal/technique"
)

// path is the key moves from a node to the solution. A nil path is one that was not found.
type path []*move

// cost is the length of a path, in which a large net counts as several moves.
func (p path) cost() (sum float64) {
	for _, m := range p {
		sum += m.cost
	}
	return sum
}

func (p path) effort() (sum float64) {
	for _, m := range p {
		sum += m.effort
	}
	return sum
}

// better returns the shorter path, or of equally short ones that which is easier to see.
func better(a, b path) path {
	if a == nil || b != nil && cmp.Or(cmp.Compare(b.cost(), a.cost()), cmp.Compare(b.effort(), a.effort())) < 0 {
		return b
	}
	return a
}

// cellsInAMove is how much of a chain or net a reader can hold as one move.
const cellsInAMove = 12

// costOf counts a move once for each dozen cells of its proof, or part of a dozen.
func costOf(found technique.Deduction) float64 {
	if found.Disguised {
		return 2
	}
	return float64(1 + max(found.Size-1, 0)/cellsInAMove)
}

// hardToSee holds the techniques that players find much easier or harder to see
// than their ratings say. The ratings follow Sudoku Explainer, which knows a
// W-Wing only as a chain, and a small almost locked set as a wing.
var hardToSee = map[string]float64{
	"w-wing": 4.4, "bug-plus-one": 4.5, "hidden-rectangle": 5.2,
	"simple-colouring": 4.6, "x-chain": 4.8, "xy-chain": 4.9, "multi-colouring": 5.4, "aic": 5.8, "grouped-aic": 6.3,
	"avoidable-rectangle": 5.4, "wxyz-wing": 6.2, "sue-de-coq": 6.8, "als-xz": 6.8, "template": 8,
}

// effortOf says how hard a move is to see. It is a square, so that two middling
// moves are easier than a plain one and a very hard one.
func effortOf(t *technique.Technique, found technique.Deduction) float64 {
	const perCell = 0.2
	hardness := cmp.Or(hardToSee[t.Name], t.Rating) + perCell*float64(found.Size)
	if found.Size == 0 {
		hardness += found.Rating - t.Rating
	}
	return hardness * hardness
}
