package experiment_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/experiment"
)

func run(tb testing.TB, plan experiment.Plan, skip int) (all []experiment.Trial) {
	tb.Helper()
	if err := plan.Validate(); err != nil {
		tb.Fatal(err)
	}
	for trials, err := range plan.Run(tb.Context(), skip, func() {}) {
		if err != nil {
			tb.Fatal(err)
		}
		all = append(all, trials...)
	}
	return all
}

func sameCounts(a, b experiment.Trial) bool {
	a.Time = b.Time
	return a == b
}

func TestASeedGivesTheSameTrialsWhereverTheyResume(t *testing.T) {
	t.Parallel()
	plan := experiment.Plan{Methods: []solver.Method{"search:fewest", solver.Candidates}, MaxSteps: 1e6, Level: solver.Easy, Count: 3, Seed: 7}
	whole := run(t, plan, 0)
	if err := plan.Check(whole); err != nil || len(whole) != 6 || whole[0].Puzzle == whole[2].Puzzle {
		t.Fatalf("the trials are %+v (%v)", whole, err)
	}
	if rest := run(t, plan, 2); !slices.EqualFunc(rest, whole[4:], sameCounts) {
		t.Errorf("resuming gave %+v, want %+v", rest, whole[4:])
	}
	whole[1].Choices = whole[1].Guesses + 1
	if plan.Check(whole) == nil {
		t.Error("a trial with more choices than guesses passes the check")
	}
}

func TestARunThatIsCutOffIsNeverAveragedIn(t *testing.T) {
	t.Parallel()
	// Four queens take 35 steps and 8 choices.
	for limit, finished := range map[int64]int{34: 3, 35: 4} {
		trials := run(t, experiment.Plan{Methods: []solver.Method{solver.Workbench}, MaxSteps: limit, N: 5}, 0)
		s := experiment.Summarise(trials, solver.Workbench)
		if s.Finished != finished || s.CutOff != 5-finished || (s.Choices.Most == 8) != (finished == 4) {
			t.Errorf("within %d steps: %+v, with the choices %+v", limit, s, s.Choices)
		}
	}
}

func TestAnUnfinishedRunLosesOnlyOnceItIsDearer(t *testing.T) {
	t.Parallel()
	solved := experiment.Trial{Outcome: experiment.Solved, Choices: 5}
	others := []experiment.Trial{
		solved, {Outcome: experiment.Solved, Choices: 4},
		{Outcome: experiment.CutOff, Choices: 6}, {Outcome: experiment.CutOff, Choices: 4}, {Outcome: experiment.Stuck, Choices: 6},
	}
	got := experiment.Against(slices.Repeat([]experiment.Trial{solved}, len(others)), others, experiment.Choices)
	if want := (experiment.Tally{First: 1, Second: 1, Equal: 1, Unknown: 2}); got != want {
		t.Errorf("the tally is %+v, want %+v", got, want)
	}
}

func TestCSV(t *testing.T) {
	t.Parallel()
	trial := experiment.Trial{N: 4, Method: "search", Outcome: experiment.Solved, Steps: 35, Guesses: 16, Choices: 8, Backtracks: 15, Solutions: 2, Time: time.Millisecond}
	var got strings.Builder
	if err := experiment.WriteCSV(&got, []experiment.Trial{trial}); err != nil || got.String() != "4,search,solved,16,8,15,0.001000000,35,2\n" {
		t.Errorf("the row is %q (%v)", got.String(), err)
	}
}

// BenchmarkExperiment includes making the puzzles.
func BenchmarkExperiment(b *testing.B) {
	plan := experiment.Plan{Methods: experiment.DefaultMethods(), MaxSteps: experiment.DefaultMaxSteps, Level: solver.Hard, Count: 100, Seed: 1}
	for b.Loop() {
		if slices.ContainsFunc(run(b, plan, 0), func(t experiment.Trial) bool { return t.Outcome != experiment.Solved }) {
			b.Fatal("a puzzle was not solved")
		}
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s")
}
