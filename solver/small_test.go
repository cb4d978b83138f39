package solver_test

import (
	"context"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/solvertest"
)

var smallShapes = []solver.Shape{solver.Shape4, solver.Shape6}

// allSolutions fills a grid by plain trial, with arithmetic of its own for the boxes.
func allSolutions(g solver.Grid, limit int) []solver.Grid {
	size := g.Shape().Size()
	at := slices.Index(g[:], 0)
	if at < 0 {
		return []solver.Grid{g}
	}
	cell := solver.Cell(at)
	box := func(c solver.Cell) [2]int { return [2]int{(c.Row() - 1) / 2, (c.Col() - 1) / (size / 2)} }
	var taken solver.Digits
	for _, c := range g.Shape().Cells() {
		if c.Row() == cell.Row() || c.Col() == cell.Col() || box(c) == box(cell) {
			taken = taken.With(g[c])
		}
	}
	var found []solver.Grid
	for d := solver.Digit(1); int(d) <= size && len(found) < limit; d++ {
		if !taken.Has(d) {
			g[cell] = d
			found = append(found, allSolutions(g, limit-len(found))...)
		}
	}
	return found
}

func TestSmallBoardsAreSolvedAsPlainTrialSolvesThem(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for _, shape := range smallShapes {
		var counts [3]int
		for range 400 {
			p := solver.NewPosition(shape.EmptyGrid())
			for range shape.CellCount() * 2 / 5 {
				c, d := shape.Cells()[random.IntN(shape.CellCount())], solver.Digit(1+random.IntN(shape.Size()))
				for range 8 {
					if !p.Candidates[c].Has(d) {
						d = d%solver.Digit(shape.Size()) + 1
					}
				}
				if p.Candidates[c].Has(d) {
					p.Place(c, d)
				}
			}
			got, want := solver.Solve(p.Grid), allSolutions(p.Grid, 2)
			if got.Count != len(want) || got.Count == 1 && got.First != want[0] {
				t.Fatalf("%s: %d solutions, the first %s; want %v", p.Grid, got.Count, got.First, want)
			}
			counts[got.Count]++
			wantEnd := solver.KindSolution
			if got.Count == 0 {
				wantEnd = solver.KindExhausted
			}
			if _, last := followSmall(t, p.Grid, solver.Candidates, nil); last.Kind != wantEnd {
				t.Fatalf("%s has %d solutions, but its run ends: %s", p.Grid, got.Count, last.Text)
			}
		}
		if slices.Contains(counts[:], 0) {
			t.Errorf("%s: grids with no, one and many solutions number %v, so a case went unchecked", shape, counts)
		}
	}
}

// beyondTheBoard matches a number, or a count in words, that is too large for a shape.
var beyondTheBoard = map[solver.Shape]*regexp.Regexp{
	solver.Shape4: regexp.MustCompile(`[5-9]|(five|eight) (digits|were)`),
	solver.Shape6: regexp.MustCompile(`[7-9]|(other|has) (three|eight) (digits|were)`),
}

// checkSmallDeduction holds a deduction to the solution, and its words and picture to the board.
func checkSmallDeduction(t *testing.T, p solver.Position, solution solver.Grid, step solver.Step) {
	t.Helper()
	shape := p.Shape()
	for i, m := range slices.Concat(step.Place, step.Eliminate) {
		if placed := i < len(step.Place); !shape.HasMark(m) || placed != (solution[m.Cell()] == m.Digit) {
			t.Fatalf("%s: %s is unsound about %d in %s: %s", p.Grid, step.Technique, m.Digit, m, step.Text)
		}
	}
	for _, s := range step.Evidence.Sights {
		if !shape.Sees(s.From.Cell(), s.To.Cell()) {
			t.Fatalf("%s: %s does not see %s: %s", p.Grid, s.From, s.To, step.Text)
		}
	}
	for _, h := range slices.Concat(step.Evidence.Houses, step.Evidence.Covers) {
		if !shape.HasHouse(h) {
			t.Fatalf("%s has no %s: %s", p.Grid, h, step.Text)
		}
	}
	if beyondTheBoard[shape].MatchString(step.Text) {
		t.Fatalf("%s: this is not about a %s board: %s", p.Grid, shape, step.Text)
	}
}

// followSmall replays a run, showing each step that rests on no guess to visit.
func followSmall(t *testing.T, givens solver.Grid, method solver.Method, visit func(solver.Position, solver.Step)) (end solver.Grid, last solver.Step) {
	t.Helper()
	replay := solver.Replay{Position: solver.NewPosition(givens)}
	steps, err := solver.Explain(t.Context(), replay.Position, solver.Options{Method: method})
	if err != nil {
		t.Fatal(err)
	}
	for last = range steps {
		if visit != nil && last.Kind == solver.KindDeduction && len(replay.Guesses()) == 0 {
			visit(replay.Position, last)
		}
		replay.Apply(last)
	}
	return replay.Position.Grid, last
}

func TestEveryTechniqueOfASmallBoardIsSound(t *testing.T) {
	t.Parallel()
	instances := map[string]int{}
	for _, shape := range smallShapes {
		dealer := deal.New(3, false).For(shape)
		techniques := slices.DeleteFunc(solver.Techniques(), func(tech solver.Technique) bool { return !tech.Suits(shape) })
		for range 60 {
			puzzle := dealer.Puzzle()
			for _, method := range []solver.Method{solver.Intuitive, solver.Candidates} {
				end, last := followSmall(t, puzzle.Givens, method, func(p solver.Position, step solver.Step) {
					checkSmallDeduction(t, p, puzzle.Solution, step)
					if method != solver.Candidates || step.N%5 != 1 {
						return
					}
					if hint, _ := solver.Hint(p); hint.Text != step.Text {
						t.Fatalf("%s: the hint is %q, but the step is %q", p.Grid, hint.Text, step.Text)
					}
					for _, tech := range techniques {
						found, err := solver.Find(p, tech.Name)
						if err != nil {
							t.Fatal(err)
						}
						for _, instance := range found {
							checkSmallDeduction(t, p, puzzle.Solution, instance)
						}
						instances[tech.Name] += len(found)
					}
				})
				stuck := method == solver.Intuitive && last.Kind == solver.KindStuck
				if !stuck && (end != puzzle.Solution || beyondTheBoard[shape].MatchString(last.Text)) {
					t.Fatalf("%s by %s ends at %s: %s", puzzle.Givens, method, end, last.Text)
				}
			}
		}
	}
	for name, count := range instances {
		if count == 0 {
			t.Errorf("no position has an instance of %s, so nothing was checked", name)
		}
	}
}

// Relabelling, transposing, and moving rows, columns, bands or stacks turn every
// 4×4 solution into one of these two, and none of that changes a rating.
func TestEvery4x4PuzzleIsEasy(t *testing.T) {
	t.Parallel()
	cells := solver.Shape4.Cells()
	solutions := allSolutions(solver.Shape4.EmptyGrid(), 1000)
	if len(solutions) != 288 {
		t.Fatalf("an empty 4×4 has %d solutions, want 288", len(solutions))
	}
	for _, line := range []string{"1234341221434321", "1234341223414123"} {
		solution := solvertest.Grid(t, line)
		var differences []uint16 // from each other solution: a puzzle has a given in every one
		for _, other := range solutions {
			var differ uint16
			for i, c := range cells {
				if other[c] != solution[c] {
					differ |= 1 << i
				}
			}
			if differ != 0 {
				differences = append(differences, differ)
			}
		}
		var unique [1 << 16]bool
		for given := range unique {
			unique[given] = !slices.ContainsFunc(differences, func(differ uint16) bool { return differ&uint16(given) == 0 })
			g, minimal := solver.Shape4.EmptyGrid(), unique[given]
			for i, c := range cells {
				if given>>i&1 != 0 {
					g[c] = solution[c]
					minimal = minimal && !unique[given&^(1<<i)]
				}
			}
			if !minimal { // another given makes no single harder to see
				continue
			}
			if rating, err := solver.Rate(solver.NewPosition(g)); err != nil || rating.Level != solver.Easy {
				t.Fatalf("%s is rated %+v, %v", g, rating, err)
			}
		}
	}
}

func TestEachLevelOfASmallBoardCanBeMade(t *testing.T) {
	t.Parallel()
	for _, shape := range smallShapes {
		for _, level := range solver.LevelsToGenerate(shape)[1:] {
			g, err := solver.Generate(t.Context(), solver.GenerateOptions{Size: shape.Size(), Level: level, Seed: 1})
			if err != nil {
				t.Fatal(err)
			}
			if rating, err := solver.Rate(solver.NewPosition(g)); err != nil || rating.Level != level || g.Shape() != shape {
				t.Errorf("the %s %s puzzle %s is rated %+v, %v", level, shape, g, rating, err)
			}
		}
	}
}

func TestAGentlePuzzleIsEasyAndAboutHalfFull(t *testing.T) {
	t.Parallel()
	for size, givens := range map[int][2]int{4: {8, 10}, 6: {18, 22}, 9: {36, 45}} {
		for seed := range uint64(30) {
			g, err := solver.Generate(t.Context(), solver.GenerateOptions{Size: size, Level: solver.Gentle, Seed: seed, Asymmetric: seed%2 == 1})
			if err != nil {
				t.Fatal(err)
			}
			rating, err := solver.Rate(solver.NewPosition(g))
			if err != nil || rating.Level != solver.Easy || g.Filled() < givens[0] || g.Filled() > givens[1] {
				t.Errorf("%s has %d givens and is rated %+v, %v", g, g.Filled(), rating, err)
			}
		}
	}
	for _, level := range solver.LevelsToGenerate(solver.Shape9) {
		if level.Description() == "" {
			t.Errorf("%s has no description", level)
		}
	}
}

func TestASixThatNeedsARareTechniqueIsMadeAtOnce(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"claiming", "naked-pair", "hidden-pair"} {
		seen := map[solver.Grid]bool{}
		for seed := range uint64(12) {
			tried := 0
			o := solver.GenerateOptions{Size: 6, Technique: name, Seed: seed, Asymmetric: seed >= 6, Progress: func(n int) { tried = n }}
			g, err := solver.Generate(t.Context(), o)
			if err != nil {
				t.Fatal(err)
			}
			rating, err := solver.Rate(solver.NewPosition(g))
			if err != nil || rating.Techniques[name] == 0 || rating.Guesses > 0 || tried > 500 || seen[g] {
				t.Errorf("%s, seed %d: %s after %d tries is rated %+v, %v", name, seed, g, tried, rating, err)
			}
			seen[g] = true
			for _, c := range solver.Shape6.Cells() {
				if twin := solver.CellAt(7-c.Row(), 7-c.Col()); !o.Asymmetric && g[c] != 0 && g[twin] == 0 {
					t.Errorf("%s is not symmetric at %s", g, c)
				}
			}
		}
	}
}

func TestWhatASmallBoardCannotDoIsRefused(t *testing.T) {
	t.Parallel()
	generate := func(o solver.GenerateOptions) error {
		_, err := solver.Generate(context.Background(), o)
		return err
	}
	start := solver.NewPosition(solver.Shape4.EmptyGrid())
	_, fish := solver.Find(start, "x-wing")
	_, first := solver.Explain(t.Context(), start, solver.Options{
		First: &solver.Step{Kind: solver.KindDeduction, Eliminate: []solver.Mark{{Row: 5, Col: 1, Digit: 1}}},
	})
	_, mixed := solver.Rate(solver.Position{Givens: solver.Shape6.EmptyGrid(), Grid: start.Grid})
	for want, err := range map[string]error{
		"not 5×5": generate(solver.GenerateOptions{Size: 5}),
		"no 4×4 puzzle is hard: choose gentle or easy": generate(solver.GenerateOptions{Size: 4, Level: solver.Hard}),
		"no 6×6 puzzle needs naked-quad":               generate(solver.GenerateOptions{Size: 6, Technique: "naked-quad"}),
		"need naked-triple are too rare":               generate(solver.GenerateOptions{Size: 6, Technique: "naked-triple"}),
		"no gentle puzzle needs pointing":              generate(solver.GenerateOptions{Level: solver.Gentle, Technique: "pointing"}),
		"x-wing is looked for only on a 9×9 board":     fish,
		"run from 1 to 4":                              first,
		"the givens are 6×6, but the grid is 4×4":      mixed,
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
