package solver_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

const (
	newspaperPuzzle  = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
	sparseImpossible = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
)

var onlySingles = []string{"full-house", "hidden-single", "naked-single"}

// startOf returns the position of a line, which blanks fill out to 81 cells.
func startOf(tb testing.TB, line string) solver.Position {
	return solver.NewPosition(solvertest.Grid(tb, line+strings.Repeat(".", 81-len(line))))
}

// explained runs Explain and replays it, checking that each step fits the
// position before it. It returns the steps and the last position.
func explained(tb testing.TB, p solver.Position, o solver.Options) ([]solver.Step, solver.Position) {
	tb.Helper()
	run, err := solver.Explain(tb.Context(), p, o)
	if err != nil {
		tb.Fatal(err)
	}
	steps, r := slices.Collect(run), solver.Replay{Position: p}
	for i, step := range steps {
		before, guesses := r.Position, r.Guesses()
		r.Apply(step)
		fits := step.N == int64(i+1) && step.Text != "" && r.Position.Grid.Validate() == nil &&
			r.Position.Grid.Filled() == before.Grid.Filled()+len(step.Place)-len(step.Remove)
		for _, m := range step.Place {
			fits = fits && before.Candidates[m.Cell()].Has(m.Digit)
		}
		for _, m := range step.Remove {
			fits = fits && before.Grid[m.Cell()] == m.Digit && r.Position.Grid[m.Cell()] == 0
		}
		if step.Kind == solver.KindBacktrack {
			guess := guesses[len(guesses)-1]
			fits = fits && step.Remove[0] == guess && slices.Equal(step.Eliminate, []solver.Mark{guess}) &&
				step.Evidence.Groups[0].Role == solver.RoleContradiction
		}
		if !fits {
			tb.Fatalf("%s: this step does not fit %s: %+v", p.Grid, before.Grid, step)
		}
	}
	return steps, r.Position
}

func TestExplainReachesTheSolution(t *testing.T) {
	t.Parallel()
	dealer, backtracks := deal.New(5, false), 0
	for range 60 {
		puzzle := dealer.Puzzle()
		for _, only := range [][]string{nil, onlySingles, {"naked-pair"}} {
			steps, end := explained(t, solver.NewPosition(puzzle.Givens), solver.Options{Techniques: only})
			if end.Grid != puzzle.Solution || steps[len(steps)-1].Kind != solver.KindSolution {
				t.Fatalf("%s with %v ended at %s", puzzle.Givens, only, end.Grid)
			}
			for _, step := range steps {
				if step.Kind == solver.KindBacktrack {
					backtracks++
				}
				if step.Kind == solver.KindDeduction && only != nil && !slices.Contains(only, step.Technique) {
					t.Fatalf("a run limited to %v used %s", only, step.Technique)
				}
			}
		}
	}
	if backtracks == 0 {
		t.Error("no run backtracked, so backtracking was not checked")
	}
}

func TestExplainOddGrids(t *testing.T) {
	t.Parallel()
	full := solver.Solve(solvertest.Grid(t, newspaperPuzzle)).First.String()
	for _, tc := range []struct {
		name, grid string
		options    solver.Options
		last       solver.Kind
		says       string
		most       int
	}{
		{"empty", "", solver.Options{}, solver.KindSolution, "solved", 200},
		{"many solutions", newspaperPuzzle[:45], solver.Options{}, solver.KindSolution, "solved", 200},
		{"full", full, solver.Options{}, solver.KindSolution, "solved", 1},
		{"sparse and impossible", sparseImpossible, solver.Options{}, solver.KindExhausted, "no solution", 30},
		{"the same by singles", sparseImpossible, solver.Options{Techniques: onlySingles}, solver.KindExhausted, "no solution", 30},
		{"no candidate", "12345678.........9", solver.Options{}, solver.KindExhausted, "r1c9 has no candidate", 1},
		{"no candidate, by eye", "12345678.........9", solver.Options{Method: solver.Intuitive}, solver.KindExhausted, "r1c9 has no candidate", 1},
		{"empty, by eye", "", solver.Options{Method: solver.Intuitive}, solver.KindStuck, "81 cells", 1},
	} {
		t.Run(tc.name, func(t *testing.T) {
			steps, _ := explained(t, startOf(t, tc.grid), tc.options)
			if last := steps[len(steps)-1]; last.Kind != tc.last || !strings.Contains(last.Text, tc.says) || len(steps) > tc.most {
				t.Errorf("ended with %+v, want %s saying %q within %d steps", last, tc.last, tc.says, tc.most)
			}
		})
	}
}

func TestExplainRefusals(t *testing.T) {
	t.Parallel()
	p := startOf(t, newspaperPuzzle)
	for want, o := range map[string]solver.Options{
		"did you mean naked-pair":         {Techniques: []string{"nakd pair"}},
		"of the intuitive method, not":    {Techniques: []string{"unit-elimination"}},
		"of the candidates method, not":   {Method: solver.Intuitive, Techniques: []string{"swordfish"}},
		"choose intuitive or candidates":  {Method: solver.Backtrack},
		"must be a deduction":             {First: &solver.Step{Kind: solver.KindGuess}},
		"run from 1 to 9":                 {First: &solver.Step{Kind: solver.KindDeduction, Eliminate: []solver.Mark{{Row: 10, Col: 1, Digit: 1}}}},
		"r1c3, where it is not a candida": {First: &solver.Step{Kind: solver.KindDeduction, Place: []solver.Mark{{Row: 1, Col: 3, Digit: 5}}}},
	} {
		if _, err := solver.Explain(t.Context(), p, o); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v gave %v, want %q", o, err, want)
		}
	}
	if _, err := solver.Explain(t.Context(), startOf(t, "55"), solver.Options{}); !errors.As(err, new(*solver.InputError)) {
		t.Errorf("clashing givens gave %v", err)
	}
}

func TestExplainEndsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	steps, _ := solver.Explain(ctx, startOf(t, newspaperPuzzle), solver.Options{})
	count := 0
	for range steps {
		count++
		cancel()
	}
	if count != 1 {
		t.Errorf("made %d steps, want 1", count)
	}
}

func TestBranchFromFind(t *testing.T) {
	t.Parallel()
	p := startOf(t, newspaperPuzzle)
	found, err := solver.Find(p, "Pointing pairs")
	if err != nil || len(found) < 2 {
		t.Fatalf("found %d, %v", len(found), err)
	}
	steps, end := explained(t, p, solver.Options{First: &found[1]})
	if steps[0].Text != found[1].Text || end.Grid != solver.Solve(p.Grid).First {
		t.Errorf("began with %q and ended at %s", steps[0].Text, end.Grid)
	}
}

func TestHintIsTheRunsNextStep(t *testing.T) {
	t.Parallel()
	p := startOf(t, newspaperPuzzle)
	steps, end := explained(t, p, solver.Options{})
	if hint, ok := solver.Hint(p); !ok || hint.Text != steps[0].Text {
		t.Errorf("hint %q, want %q", hint.Text, steps[0].Text)
	}
	for _, p := range []solver.Position{end, startOf(t, ""), startOf(t, "55")} {
		if hint, ok := solver.Hint(p); ok {
			t.Errorf("%s has the hint %q", p.Grid, hint.Text)
		}
	}
}

// With several solutions, a deduction made before any guess must hold in all of them.
func TestDeductionsKeepEverySolution(t *testing.T) {
	t.Parallel()
	dealer := deal.New(6, false)
	for range 20 {
		givens := dealer.Puzzle().Givens
		givens[slices.IndexFunc(givens[:], func(d solver.Digit) bool { return d != 0 })] = 0
		r := solver.Replay{Position: solver.NewPosition(givens)}
		steps, _ := explained(t, r.Position, solver.Options{})
		for _, step := range steps[:slices.IndexFunc(steps, func(s solver.Step) bool { return s.Kind == solver.KindGuess })] {
			for _, m := range step.Eliminate {
				trial := r.Position
				trial.Place(m.Cell(), m.Digit)
				if solver.SolvePosition(trial).Count > 0 {
					t.Fatalf("%s: %q loses a solution", givens, step.Text)
				}
			}
			r.Apply(step)
		}
	}
}
