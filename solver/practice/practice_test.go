package practice

import (
	"slices"
	"testing"
	"time"

	"github.com/pencilmark/pencilmark/solver"
)

func TestATechniqueRestsLongerAsItIsMastered(t *testing.T) {
	t.Parallel()
	var m Mastery
	for _, step := range []struct {
		day   Day
		clean bool
		level int
		due   Day
	}{
		{100, true, 1, 101},
		{100, true, 1, 101}, // cramming adds nothing
		{101, true, 2, 104},
		{103, true, 2, 104},
		{104, true, 3, 111},
		{120, true, 4, 136},
		{121, false, 2, 121},
		{121, false, 2, 121}, // nor does a run of misses take more
		{121, true, 2, 122},
		{122, true, 3, 129},
		{129, true, 4, 145},
		{145, true, 5, 180},
		{180, true, 5, 215},
	} {
		if m = m.After(Try{Day: step.day, Clean: step.clean}); m.Level != step.level || m.Due != step.due || m.Missed == step.clean {
			t.Fatalf("after %+v: %+v", step, m)
		}
	}
}

func TestADayEndsAtTheLocalMidnight(t *testing.T) {
	t.Parallel()
	late := time.Date(2026, 3, 1, 23, 59, 0, 0, time.FixedZone("", -8*60*60))
	if today := DayOf(late); DayOf(late.Add(-23*time.Hour)) != today || DayOf(late.Add(time.Minute)) != today+1 {
		t.Error("the day turns at another hour")
	}
}

func TestMissesAreDueFirstAndTheUntriedLast(t *testing.T) {
	t.Parallel()
	l := Learner{Met: []string{"untried", "resting", "due", "overdue", "missed"}, Mastery: Measure([]Try{
		{"overdue", 1, true}, {"due", 9, true}, {"resting", 10, true}, {"missed", 10, false}, {"unmet", 10, false},
	})}
	if got := l.Due(10); !slices.Equal(got, []string{"missed", "overdue", "due", "untried"}) {
		t.Error(got)
	}
}

func TestThePuzzleNeedsTheWeakestTechniqueAndNothingUnmet(t *testing.T) {
	t.Parallel()
	singles := []string{"full-house", "hidden-single", "naked-single"}
	for _, met := range [][]string{
		{"unique-solution"}, {"unique-solution", "basic-elimination", "block-elimination"}, {"full-house", "hidden-single"},
		slices.Concat(singles, []string{"pointing", "claiming"}), slices.Concat(singles, []string{"pointing", "claiming", "naked-pair", "hidden-pair", "x-wing"}),
		slices.Concat(singles, []string{"pointing", "claiming", "naked-pair", "hidden-pair", "naked-triple", "x-wing", "swordfish"}),
		slices.Concat(singles, []string{"pointing", "naked-pair", "xy-wing"}),
	} {
		for today := range Day(3) {
			puzzle, technique := Learner{Met: met}.Puzzle(t.Context(), today)
			weakest, _ := solver.LookupTechnique(met[len(met)-1])
			steps, err := solver.Explain(t.Context(), solver.NewPosition(puzzle), solver.Options{Method: weakest.Method()})
			if err != nil || technique != weakest.Name || solver.Solve(puzzle).Count != 1 {
				t.Fatalf("%v, day %d: %s for %q, %v", met, today, puzzle, technique, err)
			}
			used := false
			for step := range steps {
				used = used || step.Technique == technique
				if step.Kind != solver.KindSolution && !slices.Contains(met, step.Technique) {
					t.Fatalf("%v: %s takes %s %s", met, puzzle, step.Kind, step.Technique)
				}
			}
			if !used {
				t.Errorf("%s does without %s", puzzle, technique)
			}
		}
	}
}
