package intuitive

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pencilmark/pencilmark/solver/internal/deal"
	"github.com/pencilmark/pencilmark/solver/internal/sight"
	"github.com/pencilmark/pencilmark/solver/solvertest"
	"github.com/pencilmark/pencilmark/solver/sudoku"
	"github.com/pencilmark/pencilmark/solver/trace"
)

func anyTechnique(string) bool { return true }

// checkStep holds a step to the solution, and its picture to the placed digits alone.
func checkStep(g, solution sudoku.Grid, step trace.Step) error {
	if len(step.Place) != 1 || g[step.Place[0].Cell()] != 0 || solution[step.Place[0].Cell()] != step.Place[0].Digit {
		return fmt.Errorf("places %v", step.Place)
	}
	var inPatterns []sudoku.Mark
	for _, group := range step.Evidence.Groups {
		inPatterns = append(inPatterns, group.Marks...)
	}
	for i, s := range step.Evidence.Sights {
		from, to := s.From.Cell(), s.To.Cell()
		switch {
		case g[from] != s.From.Digit && !slices.Contains(inPatterns, s.From):
			return fmt.Errorf("a line starts from nothing at %s", from)
		case !from.Sees(to) || g[to] != 0 || solution[to] == s.To.Digit || step.Eliminate[i] != s.To:
			return fmt.Errorf("the line from %s to %s is false", from, to)
		case slices.Contains(step.Eliminate[:i], s.To):
			return fmt.Errorf("two lines rule out %s", to)
		}
	}
	placed := step.Place[0]
	for _, h := range placed.Cell().Houses() {
		open := sight.Empty(&g, sudoku.Shape9.In(h))
		for _, m := range step.Eliminate {
			open = open.Without(m.Cell())
		}
		if open == sudoku.CellsOf(placed.Cell()) && slices.Contains(step.Evidence.Houses, h) {
			return nil
		}
	}
	if step.Technique == residualSolution && len(step.Eliminate) == 8 {
		return nil
	}
	return fmt.Errorf("the lines leave more than %s open", placed)
}

func TestEveryInstanceIsSoundAndStandsAlone(t *testing.T) {
	dealer := deal.New(1, false)
	used := map[string]int{}
	for range 500 {
		puzzle := dealer.Puzzle()
		for g := puzzle.Givens; ; {
			next, ok := Simplest(g, anyTechnique)
			if !ok {
				break
			}
			used[next.Technique]++
			all := []trace.Step{next}
			if next.Rating > 1.5 {
				all = slices.Collect(steps(g, anyTechnique, anyTechnique))
			}
			for _, step := range all {
				if err := checkStep(g, puzzle.Solution, step); err != nil {
					t.Fatalf("%s: %s: %v", g, step.Text, err)
				}
			}
			g[next.Place[0].Cell()] = next.Place[0].Digit
		}
	}
	for _, technique := range All() {
		if used[technique.Name] == 0 {
			t.Errorf("no solve used %s", technique.Name)
		}
	}
	t.Log(used)
}

func TestFinishesEveryPuzzleRatedUpToClaiming(t *testing.T) {
	for line := range strings.Lines(solvertest.Shared(t, "data/rated.txt")) {
		fields := strings.Fields(line)
		if rating, _ := strconv.ParseFloat(fields[2], 64); rating > 1.9 {
			continue
		}
		for g := solvertest.Grid(t, fields[1]); g.Filled() < len(g); {
			step, ok := Simplest(g, anyTechnique)
			if !ok {
				t.Fatalf("%s is stuck at %s", fields[1], g)
			}
			g[step.Place[0].Cell()] = step.Place[0].Digit
		}
	}
}
