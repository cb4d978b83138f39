package coach

import (
	"context"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// KeyMove is the first step beyond singles on the short path from a position.
type KeyMove struct {
	Advice           // with no Step if singles finish the puzzle, or a guess comes first
	Singles     int  // how many are placed to reach the Position; 0 if the move is there already
	OnlySingles bool // they finish the puzzle
}

// FindKeyMove looks for the key move of a position that has no mistake.
func FindKeyMove(ctx context.Context, p solver.Position) KeyMove {
	steps, err := solver.Explain(ctx, p, solver.Options{Path: solver.ShortPath})
	if err != nil {
		return KeyMove{}
	}
	later := p
	for step := range steps {
		switch {
		case step.Kind != solver.KindDeduction:
			return KeyMove{OnlySingles: step.Kind == solver.KindSolution}
		case !solver.IsKeyMove(step):
			later = After(later, step)
		case step.N == 1:
			return KeyMove{Advice: Advice{Position: p, Step: step}}
		default:
			if now, ok := sameMoveIn(p, step); ok {
				return KeyMove{Advice: Advice{Position: p, Step: now}}
			}
			return KeyMove{Advice: Advice{Position: later, Step: step}, Singles: int(step.N - 1)}
		}
	}
	return KeyMove{}
}

// sameMoveIn finds an instance of a step's technique that is no harder, and concludes all that the step does.
func sameMoveIn(p solver.Position, step solver.Step) (solver.Step, bool) {
	within := func(some, all []solver.Mark) bool {
		return !slices.ContainsFunc(some, func(m solver.Mark) bool { return !slices.Contains(all, m) })
	}
	for _, found := range find(p, step.Technique) {
		if found.Rating <= step.Rating && within(step.Place, found.Place) && within(step.Eliminate, found.Eliminate) {
			return found, true
		}
	}
	return solver.Step{}, false
}
