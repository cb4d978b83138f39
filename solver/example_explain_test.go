package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pencilmark/pencilmark/solver"
)

func ExampleExplain() {
	p, err := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if err != nil {
		log.Fatal(err)
	}
	steps, err := solver.Explain(context.Background(), p, solver.Options{Method: solver.Intuitive})
	if err != nil {
		log.Fatal(err)
	}
	replay := solver.Replay{Position: p}
	for step := range steps {
		replay.Apply(step)
		if step.N == 1 {
			fmt.Println(step.Technique+":", step.Text)
		}
	}
	fmt.Println(replay.Position.Grid)
	// Output:
	// basic-elimination: Box 9 needs its 1, and the 1s at r5c9 and r8c5 rule out all of its empty cells but one. So r9c7 is 1.
	// 534678912672195348198342567859761423426853791713924856961537284287419635345286179
}

func ExampleFind() {
	p, _ := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	steps, err := solver.Find(p, "naked single")
	if err != nil {
		log.Fatal(err)
	}
	for _, step := range steps {
		fmt.Println(step.Place[0], "is", step.Place[0].Digit)
	}
	// Output:
	// r5c5 is 5
	// r7c6 is 7
	// r7c9 is 4
	// r8c8 is 3
}

func ExampleHint() {
	p, _ := solver.Parse("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
	if step, ok := solver.Hint(p); ok {
		fmt.Println("Look for a", step.Technique, "in", step.Evidence.Houses[0])
	}
	// Output: Look for a hidden-single in box 2
}

func ExampleGenerate() {
	puzzle, err := solver.Generate(context.Background(), solver.GenerateOptions{Level: solver.Hard, Technique: "naked-pair", Seed: 7})
	if err != nil {
		log.Fatal(err)
	}
	rating, err := solver.Rate(solver.NewPosition(puzzle))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating.Level, rating.Techniques["naked-pair"] > 0)
	// Output: hard true
}

func ExampleLookupTechnique() {
	technique, _ := solver.LookupTechnique("Box/Line Reduction")
	fmt.Println(technique.Name, technique.Rating)
	// Output: claiming 2.8
}

func ExampleRate() {
	p, _ := solver.Parse(".7.62...8...3.4..98....96..1.69..27...........94..68.1..81....73..2.7...9...45.2.")
	rating, err := solver.Rate(p)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rating.Level, rating.Rating, rating.Hardest)
	// Output: hard 4.2 xy-wing
}
