package exercise

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/pencilmark/pencilmark/solver"
	"github.com/pencilmark/pencilmark/solver/internal/bank"
)

func TestEveryBankPositionKeepsItsTechniqueWhenTurned(t *testing.T) {
	for _, technique := range solver.Techniques() {
		drill, ok := DrillNamed(technique.Name)
		shelf := bank.Shelves()[technique.Name]
		if !ok || len(shelf) < 5 {
			t.Errorf("%s has %d positions, want a drill with 5 or more", technique.Name, len(shelf))
			continue
		}
		for n := range uint64(3 * len(shelf)) {
			q, err := drill.Question(n)
			if err != nil {
				t.Fatalf("%s %d: %v", technique.Name, n, err)
			}
			solutions := solver.Solve(q.Position.Givens)
			if solutions.Count != 1 || solver.SolvePosition(q.Position).Count != 1 {
				t.Fatalf("%s %d has lost its one solution", technique.Name, n)
			}
			for _, m := range q.Moves() {
				if (solutions.First[m.Cell()] == m.Digit) != (m.Action == Place) {
					t.Errorf("%s %d accepts the false move %v", technique.Name, n, m)
				}
			}
		}
	}
}

// A technique's moves must not depend on how the board is held, or a drill
// would refuse a right answer.
func TestTurningKeepsTheNumberOfMoves(t *testing.T) {
	for technique, shelf := range bank.Shelves() {
		p := parse(t, shelf[0])
		plain, turned := spot(t, p, technique), spot(t, bank.Turned(p, rand.New(rand.NewPCG(1, 2))), technique)
		if turned.Position.Givens == p.Givens || len(turned.Moves()) != len(plain.Moves()) {
			t.Errorf("%s: %d moves, and %d when turned", technique, len(plain.Moves()), len(turned.Moves()))
		}
	}
}

func TestAMixedDrillNamesItsTechniqueOnlyInTheSecondHint(t *testing.T) {
	for _, drill := range Drills() {
		if !drill.Mixed() {
			continue
		}
		var met []string
		for n := range uint64(12) {
			q, err := drill.Question(n)
			if err != nil {
				t.Fatal(drill.Name, n, err)
			}
			name, hints := title(q.Answers[0].Technique), q.Hints()
			if q.Technique != "" || holds(q.Prompt()+hints[0].Text, name) || !holds(hints[1].Text, name) {
				t.Errorf("%s %d, a %s: %q, %q, %q", drill.Name, n, name, q.Prompt(), hints[0].Text, hints[1].Text)
			}
			met = append(met, name)
		}
		slices.Sort(met)
		if len(slices.Compact(met)) < 4 {
			t.Errorf("%s mixes too little: %v", drill.Name, met)
		}
	}
}

func BenchmarkDrill(b *testing.B) {
	for _, name := range []string{"hidden-single", "x-wing", "als-aic", "death-blossom", "forcing-net", "mixed", "mixed-all"} {
		b.Run(name, func(b *testing.B) {
			drill, _ := DrillNamed(name)
			for n := uint64(0); b.Loop(); n++ {
				if _, err := drill.Question(n); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
