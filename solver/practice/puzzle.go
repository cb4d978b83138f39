package practice

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/pencilmark/pencilmark/solver"
)

// The search for a puzzle is bounded by work, so that a day has one puzzle.
const (
	techniquesTried = 3
	puzzlesTried    = 32
	costlyTried     = 12 // from the rating at which puzzles take longer to make and to judge
	costlyRating    = 4.3
)

// Puzzle returns a puzzle whose solve uses the learner's weakest technique, and none that they have not met.
// If no such puzzle turns up, it takes the next weakest. The technique is empty if none does at all.
func (l Learner) Puzzle(ctx context.Context, today Day) (puzzle solver.Grid, technique string) {
	weakest := l.Weakest()
	for _, name := range weakest[:min(len(weakest), techniquesTried)] {
		t, _ := solver.LookupTechnique(name)
		tries := uint64(puzzlesTried)
		if t.Rating >= costlyRating {
			tries = costlyTried
		}
		for i := range tries {
			seed := uint64(today)*puzzlesTried + i
			givens, err := solver.Generate(ctx, solver.GenerateOptions{Technique: name, Seed: seed})
			if err != nil {
				return solver.Grid{}, ""
			}
			if eased, ok := l.eased(ctx, givens, t, seed); ok {
				return eased, name
			}
		}
	}
	return solver.Grid{}, ""
}

// eased adds givens that leave the technique needed, until nothing unknown is.
func (l Learner) eased(ctx context.Context, givens solver.Grid, t solver.Technique, seed uint64) (solver.Grid, bool) {
	solution := solver.Solve(givens).First
	_, known := l.judge(ctx, givens, t)
	for _, c := range rand.New(rand.NewPCG(seed, 4)).Perm(len(givens)) {
		if known || givens[c] != 0 {
			continue
		}
		easier := givens
		easier[c] = solution[c]
		if needed, allKnown := l.judge(ctx, easier, t); needed {
			givens, known = easier, allKnown
		}
	}
	return givens, known && ctx.Err() == nil
}

// judge reports whether a puzzle's simplest solve uses a technique, and whether the learner
// knows every step of it. Whoever knows a pattern knows the singles, and everyone can fill a house's last gap.
func (l Learner) judge(ctx context.Context, givens solver.Grid, t solver.Technique) (needed, known bool) {
	used, solved := techniquesUsed(ctx, givens, t.Method())
	isPattern := func(name string) bool {
		return t.Method() == solver.Candidates && solver.IsKeyMove(solver.Step{Kind: solver.KindDeduction, Technique: name})
	}
	for name := range used {
		plain := name == "full-house" || name == "unique-solution" || isPattern(t.Name) && !isPattern(name)
		solved = solved && (plain || slices.Contains(l.Met, name))
	}
	return used[t.Name] > 0, solved
}

// techniquesUsed counts a method's steps by technique, and reports whether they solve the puzzle with no guess.
func techniquesUsed(ctx context.Context, givens solver.Grid, method solver.Method) (used map[string]int, solved bool) {
	if method == solver.Candidates {
		rating, err := solver.Rate(solver.NewPosition(givens))
		return rating.Techniques, err == nil && rating.Guesses == 0
	}
	steps, err := solver.Explain(ctx, solver.NewPosition(givens), solver.Options{Method: method})
	if err != nil {
		return nil, false
	}
	all := slices.Collect(steps)
	return solver.RateSteps(slices.Values(all)).Techniques, len(all) > 0 && all[len(all)-1].Kind == solver.KindSolution
}
