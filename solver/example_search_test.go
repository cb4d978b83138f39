package solver_test

import (
	"context"
	"fmt"
	"log"

	"github.com/pencilmark/pencilmark/solver"
)

// Each step of a search says what it did, and why.
func ExampleSearch() {
	for step := range (solver.Search{Method: solver.Queens, N: 2}).Steps(context.Background()) {
		fmt.Println(step.N, step.Kind, step.Place, step.Remove, step.Eliminate)
		if step.Kind == solver.KindExhausted {
			fmt.Println(step.Text)
		}
	}
	// Output:
	// 1 guess [r1c1] [] []
	// 2 backtrack [] [r1c1] [r2c1 r2c2]
	// 3 guess [r1c2] [] []
	// 4 backtrack [] [r1c2] [r2c1 r2c2]
	// 5 exhausted [] [] []
	// Back in row 1, everything that follows from r1c2 has been tried. Nothing is left to try: there is no solution for 2 queens.
}

// The choice of the next cell decides how much work a puzzle is.
func ExampleSearch_compare() {
	var puzzle solver.Grid
	if err := puzzle.UnmarshalText([]byte("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")); err != nil {
		log.Fatal(err)
	}
	for _, method := range []solver.Method{solver.Backtrack, solver.BacktrackLists, solver.BacktrackFewest} {
		var counts solver.Counts
		for step := range (solver.Search{Method: method, Puzzle: puzzle}).Steps(context.Background()) {
			counts.Add(step)
		}
		fmt.Println(method, counts.Guesses)
	}
	// Output:
	// backtrack 4208
	// backtrack-lists 621
	// backtrack-fewest 51
}

// Applying moves to a state is far quicker than explaining every step.
func ExampleSearchState() {
	search := solver.Search{Method: solver.Queens, N: 4}
	state, err := search.Start()
	if err != nil {
		log.Fatal(err)
	}
	for moves := range search.Moves(context.Background(), 1000) {
		for len(moves) > 0 {
			used, err := state.Apply(moves)
			if err != nil {
				log.Fatal(err)
			}
			moves = moves[used:]
			if kind, _ := state.Last(); kind == solver.KindSolution {
				fmt.Println("step", state.Counts().Steps, state.Queens())
			}
		}
	}
	// Output:
	// step 13 [2 4 1 3]
	// step 22 [3 1 4 2]
}
