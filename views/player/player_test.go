package player

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/problem"
)

func markupOf(t *testing.T, c templ.Component) string {
	t.Helper()
	var markup strings.Builder
	if err := c.Render(t.Context(), &markup); err != nil {
		t.Fatal(err)
	}
	return markup.String()
}

func TestOnlyAWholeSearchShowsThatQueensHaveNoSolution(t *testing.T) {
	for want, run := range map[string]Run{
		"3 queens have no solution":  {Problem: problem.Queens(3), Status: "done", Outcome: "impossible"},
		"No solution has been found": {Problem: problem.Queens(6), Status: "done", Outcome: "stuck"}, // a wrong program
	} {
		if got := markupOf(t, GalleryPanel(Gallery{Run: run})); !strings.Contains(got, want) {
			t.Errorf("got %s, want %q", got, want)
		}
	}
}

func TestAWorksheetLikeARunHasItsSize(t *testing.T) {
	run := Run{Start: solver.NewPosition(solver.Shape4.EmptyGrid()), Level: solver.Easy}
	if got := markupOf(t, WorksheetLike(run)); !strings.Contains(got, `href="/worksheets?level=easy&amp;size=4"`) {
		t.Errorf("an easy 4×4 offers %s", got)
	}
	for _, run.Level = range []solver.Level{"", solver.Expert} {
		if got := markupOf(t, WorksheetLike(run)); got != "" {
			t.Errorf("no 4×4 can be made at the level %q, yet it offers %s", run.Level, got)
		}
	}
}

func TestALongOutlineNamesTheHardestMovesFirst(t *testing.T) {
	var steps []solver.Step
	for range 2 {
		for _, name := range []string{"pointing", "naked-single", "x-wing", "xy-chain", "naked-pair"} {
			steps = append(steps, solver.Step{Kind: solver.KindDeduction, Technique: name})
		}
	}
	steps = append(steps, solver.Step{Kind: solver.KindGuess})
	const want = "singles and nine key moves, namely one guess, two XY-Chains, two X-Wings, two naked pairs and two pointing moves"
	if got := Outline(steps); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
