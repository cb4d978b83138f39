package coach

import (
	"cmp"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// finding is a deduction with the position in which it holds.
type finding struct {
	in   solver.Position
	step solver.Step
}

// longWay looks for a move's reason as a player who keeps eliminations in their head
// would have it. It goes through the right claims made so far, and wherever the
// next digit is not yet a single, eliminates as the solver would. It returns the
// hardest of the deductions that bear directly on the goal.
func longWay(givens solver.Grid, claims []Claim, goal argument) (finding, bool) {
	p := solver.NewPosition(givens)
	var found []finding
	reasonUntil := func(reached func(*solver.Position) bool) {
		for !reached(&p) {
			step, ok := solver.Hint(p)
			after := After(p, step)
			if !ok || len(step.Place) > 0 && !reached(&after) {
				return // the solver would place another digit first
			}
			found = append(found, finding{p, step})
			p = after
		}
	}
	for _, c := range claims {
		if !c.Struck && c.Move > 0 {
			reasonUntil(placeable(c.Mark))
		}
		c.apply(&p)
	}
	reasonUntil(goal.reached)

	suffice := func(some []finding) bool {
		end := goal.from
		for _, f := range some {
			end = After(end, f.step)
		}
		return goal.reached(&end)
	}
	if len(found) == 0 || !suffice(found) {
		return finding{}, false
	}
	slices.SortStableFunc(found, func(a, b finding) int { return cmp.Compare(a.step.Rating, b.step.Rating) })
	for len(found) > 1 && suffice(found[:len(found)-1]) {
		found = found[:len(found)-1]
	}
	return found[len(found)-1], true
}
